// What keys, buttons and fingers mean. Nothing here touches the page.

/** @type {Record<string, Direction>} */
export const DIRECTIONS = {};
for (const code of ['ArrowLeft', 'KeyA', 'GamepadLeft']) DIRECTIONS[code] = [-1, 0];
for (const code of ['ArrowRight', 'KeyD', 'GamepadRight']) DIRECTIONS[code] = [1, 0];
for (const code of ['ArrowUp', 'KeyW', 'GamepadUp']) DIRECTIONS[code] = [0, -1];
for (const code of ['ArrowDown', 'KeyS', 'GamepadDown']) DIRECTIONS[code] = [0, 1];
const SECOND_PLAYERS_KEYS = /^(Arrow|Numpad|Enter|ShiftRight|Comma|Period|Slash)/;

// In the order of the bits of `PointerEvent.buttons`.
const BUTTONS = ['LEFT', 'RIGHT', 'MIDDLE', 'BACK', 'FORWARD'];
const JOYSTICK_RADIUS_PIXELS = 18;
// An axis counts from this share of the pull, which leaves diagonals narrow: swipes are sloppy.
const AXIS_SHARE = 0.55;

/** Tells a session of each key once, and of the direction that keys and a stick hold together. */
export class Steering {
  /** @type {Set<string>} */
  #held = new Set();
  #pull = [0, 0];
  #reported = [0, 0];
  #session;
  #local;

  /** @param {Pick<Session, 'key' | 'steer'>} session @param {number} local which of the page's players, from 0 */
  constructor(session, local) {
    this.#session = session;
    this.#local = local;
  }

  /** @param {string} code @param {boolean} down */
  key(code, down) {
    if (down === this.#held.has(code)) return;
    if (down) this.#held.add(code);
    else this.#held.delete(code);
    this.#session.key(code, down, this.#local);
    this.#steer();
  }

  releaseKeys() {
    for (const code of this.#held) this.key(code, false);
  }

  /** Takes a stick's position, from -1 to 1. @param {number} x @param {number} y */
  pull(x, y) {
    this.#pull = [x, y].map((part) => (Math.abs(part) > AXIS_SHARE ? Math.sign(part) : 0));
    this.#steer();
  }

  #steer() {
    // Of two opposite keys the later wins, as fingers roll from one to the next.
    const pulls = [this.#pull, ...[...this.#held].map((code) => DIRECTIONS[code] ?? [0, 0])];
    const [dx, dy] = [0, 1].map((axis) => pulls.findLast((pull) => pull[axis])?.[axis] ?? 0);
    if (dx === this.#reported[0] && dy === this.#reported[1]) return;
    this.#reported = [dx, dy];
    this.#session.steer(dx, dy, this.#local);
  }
}

/** Deals the keyboard out among the page's players, and keeps what each of them holds. */
export class Players {
  /** @type {Steering[]} */
  #steerings = [];
  #session;

  /** @param {Pick<Session, 'key' | 'steer' | 'localPlayerCount'>} session */
  constructor(session) {
    this.#session = session;
  }

  count() {
    return this.#session.localPlayerCount?.() ?? 1;
  }

  /** @param {number} local */
  steering(local) {
    return (this.#steerings[local] ??= new Steering(this.#session, local));
  }

  /** @param {string} code @param {boolean} down */
  key(code, down) {
    // A player may have come or gone since the key went down.
    const owner = down && this.steering(this.count() > 1 && SECOND_PLAYERS_KEYS.test(code) ? 1 : 0);
    this.#steerings.forEach((steering) => steering === owner || steering.key(code, false));
    if (owner) owner.key(code, true);
  }

  releaseKeys() {
    this.#steerings.forEach((steering) => steering.releaseKeys());
  }
}

/**
 * Returns a joystick whose centre trails the finger, so that it can turn without being lifted.
 * @param {Steering} steering @returns {(action: PointerAction, x: number, y: number) => void}
 */
export function joystick(steering) {
  let centre = [0, 0];
  return (action, x, y) => {
    if (action === 'DOWN') centre = [x, y];
    if (action === 'UP' || action === 'CANCEL') steering.pull(0, 0);
    const pull = [x - centre[0], y - centre[1]];
    const length = Math.hypot(...pull);
    if (action !== 'DRAG' || length < JOYSTICK_RADIUS_PIXELS) return;
    const [dx, dy] = pull.map((part) => part / length);
    centre = [x - dx * JOYSTICK_RADIUS_PIXELS, y - dy * JOYSTICK_RADIUS_PIXELS];
    steering.pull(dx, dy);
  };
}

/**
 * Returns what turns pointer events into presses. A browser reports a second button as a move.
 * @returns {(event: Pick<PointerEvent, 'type' | 'pointerId' | 'buttons'>) => Press[]}
 */
export function presses(multiTouch = false) {
  /** @type {({pointerId: number, buttons: number} | null)[]} */
  const fingers = [];
  return ({ type, pointerId, buttons }) => {
    let finger = fingers.findIndex((held) => held?.pointerId === pointerId);
    if (finger < 0) {
      const idle = !fingers.some(Boolean);
      if (type === 'pointermove' && idle && !buttons) return [['HOVER', 'NONE', 0]];
      if (type !== 'pointerdown' || !(idle || multiTouch)) return [];
      finger = [...fingers, null].indexOf(null);
    }
    const before = fingers[finger]?.buttons ?? 0;
    const now = type === 'pointerdown' || type === 'pointermove' ? buttons : 0;
    fingers[finger] = now ? { pointerId, buttons: now } : null;
    const release = type === 'pointercancel' ? 'CANCEL' : 'UP';
    return BUTTONS.flatMap((name, bit) => {
      if (!(((before ^ now || now) >> bit) & 1)) return [];
      return [[before === now ? 'DRAG' : (now >> bit) & 1 ? 'DOWN' : release, name, finger]];
    });
  };
}
