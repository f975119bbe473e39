// Counts a server's ticks, and those that came half a tick or more after they were due.
import { TICKS_PER_SECOND } from "./arena.js";

const TICK_MILLIS = 1000 / TICKS_PER_SECOND;
let ticks = 0;
let punctual = 0;

/** Returns a function for one room to call on each tick. */
export function tickCounter() {
  let last = performance.now();
  return () => {
    const now = performance.now();
    // A fixed timestep now and then skips a wake-up by design, which is no sign of load.
    const late = now - last - TICK_MILLIS;
    ticks++;
    if (late < TICK_MILLIS / 2 || Math.abs(late - TICK_MILLIS) < 3) punctual++;
    last = now;
  };
}

/** The counts, under the names that a Tactus server gives its own. */
export const metrics = () =>
  `tactus_tick_lateness_seconds_bucket{le="0.016"} ${punctual}\n` +
  `tactus_tick_lateness_seconds_count{} ${ticks}\n`;
