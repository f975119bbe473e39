// In the order of the browser's standard layout, and named as on an Xbox pad.
const BUTTONS = 'A B X Y LeftBumper RightBumper LeftTrigger RightTrigger Select Start LeftStick RightStick Up Down Left Right'
  .split(' ')
  .map((name) => `Gamepad${name}`);
// A stick at rest is never quite in the middle.
const DEAD_ZONE = 0.15;

/**
 * Reads the gamepads in every frame, until `signal` aborts.
 * @param {Session} session @param {import('./gestures.js').Steering} steering @param {AbortSignal} signal
 */
export function followGamepads(session, steering, signal) {
  const read = gamepadReader(session, steering);
  const poll = () => {
    if (signal.aborted) return;
    read(navigator.getGamepads());
    requestAnimationFrame(poll);
  };
  poll();
}

/**
 * Returns what reports the changes of some gamepads, which all play as one.
 * @param {Pick<Session, 'stick'>} session @param {import('./gestures.js').Steering} steering
 * @returns {(slots: (Pick<Gamepad, 'axes' | 'buttons'> | null)[]) => void}
 */
export function gamepadReader(session, steering) {
  const reported = ['0,0', '0,0'];
  return (slots) => {
    const pads = slots.filter((pad) => pad !== null);
    BUTTONS.forEach((code, at) => steering.key(code, pads.some((pad) => pad.buttons[at]?.pressed)));
    for (const stick of [0, 1]) {
      const positions = pads.map(({ axes }) => axes.slice(2 * stick, 2 * stick + 2));
      const [x = 0, y = 0] = positions.find((position) => Math.hypot(...position) > DEAD_ZONE) ?? [];
      if (reported[stick] === `${x},${y}`) continue;
      reported[stick] = `${x},${y}`;
      session.stick?.(stick, x, y);
      if (stick === 0) steering.pull(x, y);
    }
  };
}
