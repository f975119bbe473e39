import { element } from './dom.js';

const REFRESH_MILLIS = 500;

/**
 * Returns the debug overlay. Its sliders make the uplink worse.
 * @param {import('./client.js').Room} client @param {LiveSession} session @param {AbortSignal} stopped
 */
export function debugOverlay(client, session, stopped) {
  const added = client.uplink?.added;
  const figures = element('div');
  const overlay = element(
    'div',
    { id: 'debug' },
    element('h2', { className: 'heading' }, 'Connection'),
    figures,
    added && slider('latency', 'Added round trip', 'ms', 500, (millis) => (added.latencyMillis = millis)),
    added && slider('jitter', 'Added jitter', 'ms', 200, (millis) => (added.jitterMillis = millis)),
    added && slider('loss', 'Added loss', '%', 20, (percent) => (added.lossPercent = percent)),
  );
  const refresh = () => {
    if (overlay.hidden) return;
    const status = client.status();
    const depth = Math.max(0, status.predictedTick - status.confirmedTick);
    figures.replaceChildren(
      figure('round-trip', 'Round trip', `${status.roundTripMillis} ms`),
      figure('transport', 'Transport', status.transport ?? 'offline'),
      figure('depth', 'Prediction depth', session.asleep() ? 'asleep' : `${depth} ticks`),
      figure('rollbacks', 'Rollbacks', status.rollbacks),
      figure('confirmed', 'Confirmed tick', status.confirmedTick),
      figure('desyncs', 'Desyncs', status.desyncs),
    );
  };
  refresh();
  const timer = setInterval(refresh, REFRESH_MILLIS);
  stopped.addEventListener('abort', () => clearInterval(timer));
  return overlay;
}

/** @param {string} id @param {string} label @param {string | number} value */
function figure(id, label, value) {
  return element('div', { className: 'row' }, element('small', {}, label), element('b', { id }, String(value)));
}

/** @param {string} id @param {string} label @param {string} unit @param {number} max @param {(value: number) => unknown} set */
function slider(id, label, unit, max, set) {
  const caption = element('small', {}, `${label}: 0 ${unit}`);
  const input = element('input', { id, type: 'range', max: String(max), step: unit === 'ms' ? '10' : '1', value: '0' });
  input.oninput = () => {
    set(input.valueAsNumber);
    caption.textContent = `${label}: ${input.value} ${unit}`;
  };
  input.onpointerup = () => input.blur(); // The arrow keys belong to the game again.
  return element('label', {}, caption, input);
}
