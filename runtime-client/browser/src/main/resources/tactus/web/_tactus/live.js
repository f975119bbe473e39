import { keepAdvancing } from './clock.js';
import { seats } from './memory.js';
import { RoomFrame } from './room.js';
import { loadTransport, Uplink } from './transport.js';

const SEATINGS = { quick: 'QUICK_MATCH', private: 'CREATE_PRIVATE' };

/** Joins as `choice` says, and plays until the client closes. */
export async function play(game, frame, choice, query) {
  const secret = (choice.room && seats.get(choice.room)?.secret) || newSecret();
  const report = (event) => (bytes) => {
    session[event](bytes);
    advance();
  };
  const listener = { opened: report('opened'), received: report('received'), lost: report('lost') };
  const uplink =
    choice.how === 'offline' ? null : new Uplink(await loadTransport(query.get('transport') ?? 'websocket'), listener);

  const shell = {
    ...choice,
    address: new URL('..', location.href).href,
    seating: SEATINGS[choice.how] ?? 'JOIN_OR_CREATE',
    room: choice.room ?? '',
    secret,
    connect: (address) => uplink.connect(address),
    send: (bytes) => uplink.send(bytes),
    disconnect: () => uplink.disconnect(),
    changed: (...status) => roomFrame.changed(...status),
  };
  const session = frame.run(game, (screen) => game.join(screen, shell));
  const roomFrame = new RoomFrame(frame, session, { ...choice, secret }, query, uplink?.added);
  const advance = keepAdvancing(session, frame.stopped, () => {
    // The socket of a phone that slept is dead, and would take seconds to admit it.
    uplink?.disconnect();
    if (uplink) listener.lost();
  });

  const beforeJoining = window.tactus.status();
  window.tactus.status = () => session.status() ?? beforeJoining;
  frame.stopped.onabort = () => uplink?.disconnect();
  // A page that Back brings out of the browser's cache has no socket, and perhaps no seat.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  advance();
}

function newSecret() {
  // Not randomUUID, which pages served over plain HTTP on a LAN do not have.
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))));
}
