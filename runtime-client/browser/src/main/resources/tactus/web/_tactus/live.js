import { newSecret, Room } from './client.js';
import { followTab } from './clock.js';
import { preferences, seats } from './memory.js';
import { RoomFrame } from './room.js';
import { loadTransport } from './transport.js';

const SEATINGS = { quick: 'QUICK_MATCH', private: 'CREATE_PRIVATE', room: 'JOIN_OR_CREATE', offline: 'JOIN_OR_CREATE' };

/**
 * Joins as `choice` says, and plays. Resolves if an offline player goes back to the menu.
 * @param {LiveGame} game @param {Media} media @param {import('./frame.js').Frame} frame
 * @param {Choice & Access} choice @param {URLSearchParams} query
 */
export async function play(game, media, frame, choice, query) {
  const online = choice.how !== 'offline';
  const room = new Room(game, online ? await loadTransport(query.get('transport') ?? undefined) : null, {
    address: choice.server,
    token: choice.token,
    seating: SEATINGS[choice.how],
    room: choice.room ?? '',
    name: choice.name,
    spectator: choice.watch,
    options: null,
    variant: choice.variant,
    secret: choice.room && seats.get(choice.room)?.secret,
    device: deviceSecret(),
  });
  const session = frame.run(game, media, (screen) => room.core.show(screen));
  const roomFrame = new RoomFrame(frame, room, session, { ...choice, help: game.help }, query);
  room.on('crash', (error) => frame.fail(game, error));
  room.on('status', (status) => roomFrame.changed(status));
  frame.stopped.addEventListener('abort', () => room.disconnect());

  const names = /** @type {(keyof Status)[]} */ (Object.keys(window.tactus.status()));
  window.tactus.status = (status = room.status()) => /** @type {any} */ (Object.fromEntries(names.map((name) => [name, status[name]])));
  // Back may bring a page out of the cache whose player has left.
  if (online) addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  followTab(room);
  await roomFrame.leftOffline;
}

/** All the tabs of a browser share it, so that a new one gets back a seat that a closed one left. */
function deviceSecret() {
  if (!preferences.get('device')) preferences.keep('device', newSecret());
  return preferences.get('device');
}
