// A browser may refuse storage. The game then plays all the same, and only forgets.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// A tab's storage is shared by its frames and by every game of the origin.
const seatKey = (room) => `tactus seat ${window.name} ${new URL('.', location.href).pathname} ${room}`;

/** Seats last as long as the tab: a reload resumes one, and a second tab is a second player. */
export const seats = {
  get: (room) => attempt(() => JSON.parse(sessionStorage.getItem(seatKey(room)))),
  keep: (room, seat) => attempt(() => sessionStorage.setItem(seatKey(room), JSON.stringify(seat))),
  forget: (room) => attempt(() => sessionStorage.removeItem(seatKey(room))),
};

export const lastName = {
  get: () => attempt(() => localStorage.getItem('tactus name')) ?? '',
  keep: (name) => attempt(() => localStorage.setItem('tactus name', name)),
};
