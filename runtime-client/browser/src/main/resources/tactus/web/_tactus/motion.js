// The Java `Smoother` and `Trail.at` for scripts, which get a state's fields and none of its methods.

// An entity that was not drawn for this long starts afresh.
const FORGET_TICKS = 60;

/** @typedef {{x: number, y: number, z?: number}} Place */
/** @typedef {{tick: number, alpha: number, previous: Place, current: Place, exact: Place, shown: Place}} Drawn */

/**
 * Returns `place`, moved by `share` of the way from `from` to `to`.
 * @type {(place: Place, from: Place, to: Place, share?: number) => Place}
 */
const shifted = ({ x, y, z = 0 }, from, to, share = 1) => ({
  x: x + (to.x - from.x) * share,
  y: y + (to.y - from.y) * share,
  z: z + ((to.z ?? 0) - (from.z ?? 0)) * share,
});

/** @type {(from: Place, to: Place, share: number) => Place} */
const towards = (from, to, share) => shifted(from, from, to, share);

export class Smoother {
  /** @type {Map<unknown, Drawn>} */
  #drawn = new Map();
  #sweptTick = 0;
  #halfLifeTicks;
  #jumpDistance;

  /** @param {number} halfLifeTicks @param {number} jumpDistance */
  constructor(halfLifeTicks, jumpDistance) {
    if (!(halfLifeTicks > 0 && jumpDistance > 0)) throw new RangeError("A smoother's half-life and distance must be above 0");
    this.#halfLifeTicks = halfLifeTicks;
    this.#jumpDistance = jumpDistance;
  }

  /**
   * @param {{current: {tactus: {tick: number}}, alpha: number, corrected: boolean}} frame
   * @param {number | string} id @param {Place} previous @param {Place} current
   */
  at({ current: state, alpha, corrected }, id, previous, current) {
    const { tick } = state.tactus;
    this.#forgetTheUnseen(tick);
    const exact = towards(previous, current, alpha);
    const last = this.#drawn.get(id);
    let shown = exact;
    if (last && tick >= last.tick) {
      const ticks = tick - last.tick;
      let uncorrected = shifted(exact, last.exact, last.shown);
      // Both predictions are compared at one moment, so that true motion counts as no error.
      if (ticks === 0) uncorrected = shifted(uncorrected, exact, towards(last.previous, last.current, alpha));
      else if (ticks === 1 || corrected) uncorrected = shifted(uncorrected, previous, towards(last.previous, last.current, ticks));
      if (Math.hypot(...Object.values(shifted({ x: 0, y: 0 }, exact, uncorrected))) <= this.#jumpDistance) {
        shown = towards(exact, uncorrected, 0.5 ** (Math.max(0, ticks + alpha - last.alpha) / this.#halfLifeTicks));
      }
    }
    this.#drawn.set(id, { tick, alpha, previous, current, exact, shown });
    return { ...shown };
  }

  /** @param {number} tick */
  #forgetTheUnseen(tick) {
    if (Math.abs(tick - this.#sweptTick) < FORGET_TICKS) return;
    this.#sweptTick = tick;
    for (const [id, last] of this.#drawn) if (Math.abs(tick - last.tick) >= FORGET_TICKS) this.#drawn.delete(id);
  }
}

/** @param {{places: ArrayLike<number>, newestTick: number}} trail @param {number} time */
export function trailAt({ places, newestTick }, time) {
  const length = places.length / 3;
  const within = time < newestTick ? Math.max(time, newestTick - length + 1) : newestTick;
  const tick = Math.floor(within);
  const [from, to] = [tick, Math.min(tick + 1, newestTick)].map((each) => {
    const at = 3 * (((each % length) + length) % length);
    return { x: places[at], y: places[at + 1], z: places[at + 2] };
  });
  return towards(from, to, within - tick);
}
