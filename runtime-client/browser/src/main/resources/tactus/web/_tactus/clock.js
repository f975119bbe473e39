const SLEPT_MILLIS = 5000;

/**
 * Advances `session` at each of its deadlines, also in a hidden tab, and calls `onWake` when the
 * page comes back from having been frozen. Returns a function that advances it now.
 * @param {LiveSession} session @param {AbortSignal} stopped @param {() => void} onWake
 */
export function keepAdvancing(session, stopped, onWake) {
  let timer = 0;
  let dueMillis = Infinity;
  /** @type {Worker | null} */
  let pulse = null;
  // By the wall clock, because the page's own clock may stand still while the device sleeps.
  let advancedAtMillis = Date.now();

  function advance() {
    const slept = pulse !== null && Date.now() - advancedAtMillis > SLEPT_MILLIS;
    advancedAtMillis = Date.now();
    if (slept) onWake();
    const waitMillis = session.advance() ?? -1;
    if (waitMillis < 0 || performance.now() + waitMillis >= dueMillis) return;
    clearTimeout(timer);
    dueMillis = performance.now() + waitMillis;
    timer = setTimeout(() => {
      dueMillis = Infinity;
      advance();
    }, Math.ceil(waitMillis));
  }

  function followVisibility() {
    pulse?.terminate();
    pulse = null;
    if (document.hidden && !stopped.aborted) {
      pulse = new Worker(new URL('pulse.js', import.meta.url));
      pulse.onmessage = advance;
    }
  }

  const onChange = () => {
    advance();
    followVisibility();
  };
  document.addEventListener('visibilitychange', onChange, { signal: stopped });
  stopped.addEventListener('abort', followVisibility);
  followVisibility();
  return advance;
}
