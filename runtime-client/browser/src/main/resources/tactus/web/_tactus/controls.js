import { DIRECTIONS, joystick, Players, presses } from './gestures.js';

// By `WheelEvent.deltaMode`: pixels, lines and pages.
const DELTA_A_NOTCH = [100, 3, 1];

/**
 * Reports the keyboard, the pointer and gamepads to `session`, until `signal` aborts.
 * @param {import('./stage.js').Stage} stage @param {Session} session @param {Game} game @param {AbortSignal} signal
 */
export function listenToControls(stage, session, game, signal) {
  const players = new Players(session);
  listenToKeys(players, signal);
  listenToPointer(stage, session, presses(game.multiTouch), game.joystick ? joystick(players.steering(0)) : null);

  const followGamepads = async () => (await import('./gamepads.js')).followGamepads(session, players, signal);
  if (navigator.getGamepads?.().some(Boolean)) followGamepads();
  else addEventListener('gamepadconnected', followGamepads, { signal, once: true });
}

/** @param {Players} players @param {AbortSignal} signal */
function listenToKeys(players, signal) {
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const { code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || within(event, 'input, select, dialog')) return;
    if (within(event, 'button, a') && (code === 'Space' || code === 'Enter')) return;
    if (code in DIRECTIONS || code === 'Space') event.preventDefault(); // They would scroll.
    players.key(code, true);
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => players.key(code, false), { signal });
  addEventListener('blur', () => players.releaseKeys(), { signal });
  // After a click with the mouse, Space belongs to the game again.
  addEventListener('click', (event) => event.detail && within(event, 'button, a')?.blur(), { signal, capture: true });
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {import('./stage.js').Stage} stage @param {Session} session
 * @param {ReturnType<presses>} pressesOf @param {ReturnType<joystick> | null} stick
 */
function listenToPointer(stage, session, pressesOf, stick) {
  const { canvas } = stage;
  canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = (event) => {
    for (const [action, button, finger] of pressesOf(event)) {
      if (action === 'DOWN') canvas.setPointerCapture(event.pointerId);
      session.pointer(action, ...stage.locate(event), button, finger);
      if (button === 'LEFT' && finger === 0) stick?.(action, event.clientX, event.clientY);
    }
  };
  // The other buttons would open a menu, scroll or leave the page.
  canvas.oncontextmenu = () => false;
  canvas.onmousedown = canvas.onmouseup = (event) => event.button === 0;
  canvas.onwheel = (event) => !session.wheel?.(...stage.locate(event), event.deltaY / DELTA_A_NOTCH[event.deltaMode]);
}
