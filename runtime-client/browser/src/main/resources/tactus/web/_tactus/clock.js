const SLEPT_MILLIS = 5000;

/**
 * Keeps a room on time while its tab is hidden, and away while the browser has frozen the page.
 * @param {import('./client.js').Room} room
 */
export function followTab(room) {
  const signal = room.stopped;
  /** @type {Worker | null} */
  let pulse = null;
  // By the wall clock, because the page's own clock may stand still while the device sleeps.
  let advancedAtMillis = 0;

  function advance() {
    const slept = pulse !== null && Date.now() - advancedAtMillis > SLEPT_MILLIS;
    advancedAtMillis = Date.now();
    if (slept) room.redial();
    else room.advance();
  }

  function followVisibility() {
    advance();
    pulse?.terminate();
    pulse = null;
    if (document.hidden && !signal.aborted) {
      pulse = new Worker(new URL('./pulse.js', import.meta.url));
      pulse.onmessage = advance;
    }
  }

  document.addEventListener('visibilitychange', followVisibility, { signal });
  signal.addEventListener('abort', followVisibility);
  // The browser would answer the server's pings for a page that it has frozen or cached, which would seem present.
  const hangUp = () => room.uplink?.disconnect();
  document.addEventListener('freeze', hangUp, { signal });
  addEventListener('pagehide', hangUp, { signal });
  document.addEventListener('resume', () => room.redial(), { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && room.redial(), { signal });
  followVisibility();
}
