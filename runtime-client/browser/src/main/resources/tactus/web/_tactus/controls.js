const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  KeyA: [-1, 0],
  ArrowRight: [1, 0],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  KeyW: [0, -1],
  ArrowDown: [0, 1],
  KeyS: [0, 1],
};
const JOYSTICK_RADIUS_PIXELS = 18;
// An axis counts from this share of the pull, which leaves diagonals narrow: swipes are sloppy.
const JOYSTICK_AXIS_SHARE = 0.55;

/** Reports the keyboard, the pointer and the direction held on either to `session`. */
export function listenToControls(stage, session, hasJoystick) {
  const held = new Set();
  let stick = [0, 0];
  let reported = [0, 0];

  function steer() {
    // Of two opposite keys the later wins, as fingers roll from one to the next.
    const pulls = [stick, ...[...held].map((code) => DIRECTIONS[code] ?? [0, 0])];
    const [dx, dy] = [0, 1].map((axis) => pulls.findLast((pull) => pull[axis])?.[axis] ?? 0);
    if (dx === reported[0] && dy === reported[1]) return;
    reported = [dx, dy];
    session.steer(dx, dy);
  }

  listenToKeys(held, (code, down) => {
    session.key(code, down);
    steer();
  });
  const joystick = followFinger((pull) => {
    stick = pull;
    steer();
  });
  listenToPointer(stage.canvas, (action, event) => {
    session.pointer(action, ...stage.locate(event));
    if (hasJoystick) joystick(action, event);
  });
}

function listenToKeys(held, report) {
  const release = (code) => held.delete(code) && report(code, false);
  addEventListener('keydown', (event) => {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches?.('input, select')) return;
    if (target.matches?.('button, a') && (code === 'Space' || code === 'Enter')) return;
    if (code in DIRECTIONS || code === 'Space') event.preventDefault(); // They would scroll.
    if (held.has(code)) return;
    held.add(code);
    report(code, true);
  });
  addEventListener('keyup', ({ code }) => release(code));
  addEventListener('blur', () => held.forEach(release));
}

function listenToPointer(canvas, report) {
  let pressed = null;
  canvas.onpointerdown = (event) => {
    if (pressed !== null || event.button !== 0) return;
    pressed = event.pointerId;
    canvas.setPointerCapture(pressed);
    report('DOWN', event);
  };
  canvas.onpointermove = (event) => {
    if (pressed === null) report('HOVER', event);
    else if (pressed === event.pointerId) report('DRAG', event);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (pressed !== event.pointerId) return;
    pressed = null;
    report(event.type === 'pointerup' ? 'UP' : 'CANCEL', event);
  };
}

/** A joystick whose centre trails the finger, so that it can turn without being lifted. */
function followFinger(report) {
  let centre = [0, 0];
  return (action, { clientX, clientY }) => {
    if (action === 'DOWN') centre = [clientX, clientY];
    if (action === 'UP' || action === 'CANCEL') report([0, 0]);
    const pull = [clientX - centre[0], clientY - centre[1]];
    const length = Math.hypot(...pull);
    if (action !== 'DRAG' || length < JOYSTICK_RADIUS_PIXELS) return;
    const [x, y] = pull.map((part) => part / length);
    centre = [clientX - x * JOYSTICK_RADIUS_PIXELS, clientY - y * JOYSTICK_RADIUS_PIXELS];
    report([x, y].map((part) => (Math.abs(part) > JOYSTICK_AXIS_SHARE ? Math.sign(part) : 0)));
  };
}
