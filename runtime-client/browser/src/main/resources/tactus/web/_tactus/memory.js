/** A browser may refuse storage. The game then plays all the same, and only forgets. @type {<T>(action: () => T) => T | null} */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** A tab's storage is shared by its frames and by every game of the origin. @param {string} room */
const seatKey = (room) => `tactus seat ${window.name} ${new URL('.', location.href).pathname} ${room}`;

/**
 * Seats last as long as the tab: a reload resumes one, and a second tab is a second player.
 * @type {{get(room: string): Seat | null, keep(room: string, seat: Seat): void, forget(room: string): void}}
 */
export const seats = {
  get: (room) => attempt(() => JSON.parse(sessionStorage.getItem(seatKey(room)) ?? 'null')),
  keep: (room, seat) => attempt(() => sessionStorage.setItem(seatKey(room), JSON.stringify(seat))),
  forget: (room) => attempt(() => sessionStorage.removeItem(seatKey(room))),
};

/** @type {{get(name: string): string, keep(name: string, value: string): void}} */
export const preferences = {
  get: (name) => attempt(() => localStorage.getItem(`tactus ${name}`)) ?? '',
  keep: (name, value) => attempt(() => localStorage.setItem(`tactus ${name}`, value)),
};

/** The console keeps its token in the tab, and its links to replays open there. */
export const consoleToken = () => attempt(() => sessionStorage.getItem('tactus.console'));
