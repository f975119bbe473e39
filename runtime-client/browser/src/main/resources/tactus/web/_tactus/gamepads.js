// In the order of the browser's standard layout, and named as on an Xbox pad.
const BUTTONS = 'A B X Y LeftBumper RightBumper LeftTrigger RightTrigger Select Start LeftStick RightStick Up Down Left Right'
  .split(' ')
  .map((name) => `Gamepad${name}`);
// A stick at rest is never quite in the middle.
const DEAD_ZONE = 0.15;

/** @typedef {Pick<Gamepad, 'axes' | 'buttons'>} Pad */

/**
 * Reads the gamepads in every frame, until `signal` aborts.
 * @param {Session} session @param {import('./gestures.js').Players} players @param {AbortSignal} signal
 */
export function followGamepads(session, players, signal) {
  const read = gamepadReader(session, players);
  const poll = () => {
    if (signal.aborted) return;
    read(navigator.getGamepads());
    requestAnimationFrame(poll);
  };
  poll();
}

/**
 * Returns what reports the changes of the gamepads. They go to one player each, counted back from the last, since the
 * first two have the keyboard. Any that are left over play as the first.
 * @param {Pick<Session, 'stick'>} session @param {import('./gestures.js').Players} players
 * @returns {(slots: (Pad | null)[]) => void}
 */
export function gamepadReader(session, players) {
  /** @type {((pads: Pad[]) => void)[]} */
  const readers = [];
  return (slots) => {
    const pads = slots.filter((pad) => pad !== null);
    const count = players.count();
    while (readers.length < count) readers.push(playersReader(session, players.steering(readers.length), readers.length));
    readers.forEach((read, local) => read(pads.filter((_, at) => Math.max(0, count - pads.length + at) === local)));
  };
}

/**
 * @param {Pick<Session, 'stick'>} session @param {import('./gestures.js').Steering} steering @param {number} local
 * @returns {(pads: Pad[]) => void}
 */
function playersReader(session, steering, local) {
  const reported = ['0,0', '0,0'];
  return (pads) => {
    BUTTONS.forEach((code, at) => steering.key(code, pads.some((pad) => pad.buttons[at]?.pressed)));
    for (const stick of [0, 1]) {
      const positions = pads.map(({ axes }) => axes.slice(2 * stick, 2 * stick + 2));
      const [x = 0, y = 0] = positions.find((position) => Math.hypot(...position) > DEAD_ZONE) ?? [];
      if (reported[stick] === `${x},${y}`) continue;
      reported[stick] = `${x},${y}`;
      // The finer report comes last, so that it stands in a view that takes both.
      if (stick === 0) steering.pull(x, y);
      session.stick?.(stick, x, y, local);
    }
  };
}
