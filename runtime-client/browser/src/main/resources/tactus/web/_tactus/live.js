import { keepAdvancing } from './clock.js';
import { preferences, seats } from './memory.js';
import { RoomFrame } from './room.js';
import { loadTransport, Uplink } from './transport.js';

const SEATINGS = { quick: 'QUICK_MATCH', private: 'CREATE_PRIVATE', room: 'JOIN_OR_CREATE', offline: 'JOIN_OR_CREATE' };

/**
 * Joins as `choice` says, and plays. Resolves if an offline player goes back to the menu.
 * @param {LiveGame} game @param {Media} media @param {import('./frame.js').Frame} frame
 * @param {Choice & {token: string}} choice @param {URLSearchParams} query
 */
export async function play(game, media, frame, choice, query) {
  const secret = (choice.room && seats.get(choice.room)?.secret) || newSecret();
  /** @param {() => void} news */
  const report = (news) => {
    news();
    advance();
  };
  /** @type {LinkEvents} */
  const listener = {
    opened: () => report(() => session.opened()),
    received: (bytes) => report(() => session.received(bytes)),
    lost: () => report(() => session.lost()),
    unfit: (reason) => roomFrame.end('UNFIT', reason),
  };
  const uplink =
    choice.how === 'offline' ? null : new Uplink(await loadTransport(query.get('transport') ?? 'websocket'), listener);

  /** @type {Shell} */
  const shell = {
    ...choice,
    address: new URL('..', location.href).href,
    seating: SEATINGS[choice.how],
    room: choice.room ?? '',
    secret,
    device: deviceSecret(),
    connect: (address) => frame.stopped.aborted || uplink?.connect(address),
    send: (bytes) => uplink?.send(bytes),
    disconnect: () => uplink?.disconnect(),
    changed: (...status) => roomFrame.changed(...status),
  };
  const session = frame.run(game, media, (screen) => game.join(screen, shell));
  const roomFrame = new RoomFrame(frame, session, { ...choice, secret, help: game.help }, query, uplink?.added);
  const redial = () => {
    // The socket of a phone that slept is dead, and would take seconds to admit it.
    uplink?.disconnect();
    if (uplink) listener.lost();
  };
  const advance = keepAdvancing(session, frame.stopped, redial);

  const beforeJoining = window.tactus.status();
  window.tactus.status = () => session.status() ?? beforeJoining;
  if (uplink) {
    frame.stopped.addEventListener('abort', shell.disconnect);
    // The browser would answer the server's pings for a page that it has frozen or cached, which would seem present.
    document.addEventListener('freeze', shell.disconnect);
    document.addEventListener('resume', redial);
    addEventListener('pagehide', shell.disconnect);
    // Back may bring a page out of the cache whose player has left.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  }
  advance();
  await roomFrame.leftOffline;
}

/** All the tabs of a browser share it, so that a new one gets back a seat that a closed one left. */
function deviceSecret() {
  if (!preferences.get('device')) preferences.keep('device', newSecret());
  return preferences.get('device');
}

function newSecret() {
  // Not randomUUID, which pages served over plain HTTP on a LAN do not have.
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))));
}
