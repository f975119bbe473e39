import { within } from './controls.js';
import { button, element } from './dom.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

/** Returns the controls of a Java `ReplaySession`, and starts it. @param {ReplaySession} session @param {AbortSignal} stopped */
export function playbackControls(session, stopped) {
  const ticks = session.ticks();
  const clock = element('small', { id: 'clock' });
  const slider = element('input', { id: 'seek', type: 'range', max: String(ticks), value: '0' });
  const options = SPEEDS.map((value) => element('option', { value: String(value), selected: value === 1 }, `${value}×`));
  const speed = element('select', { id: 'speed', ariaLabel: 'Speed' }, ...options);
  const toggle = button('pause', '', () => {
    if (!playing && session.position() === ticks) session.seek(0);
    setPlaying(!playing);
  });
  let playing = false;

  /** @param {boolean} value */
  function setPlaying(value) {
    playing = value;
    toggle.textContent = playing ? 'Pause' : 'Play';
    session.playAt(playing ? Number(speed.value) : 0);
  }

  /** @param {string} id @param {string} label @param {string} title @param {number} by */
  function stepButton(id, label, title, by) {
    const step = () => {
      setPlaying(false);
      session.seek(session.position() + by);
    };
    return Object.assign(button(id, label, step), { title, ariaLabel: title });
  }

  function follow() {
    if (stopped.aborted) return;
    const position = session.position();
    const [now, end] = [position, ticks].map((tick) => duration(tick / session.ticksPerSecond()));
    slider.valueAsNumber = position;
    clock.textContent = `${now} of ${end}, tick ${position}`;
    if (playing && position === ticks) setPlaying(false);
    requestAnimationFrame(follow);
  }

  slider.oninput = () => session.seek(slider.valueAsNumber);
  speed.onchange = () => setPlaying(playing);
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.code === 'Space' && !event.repeat && !within(event, 'button, a, select')) toggle.click();
  };
  addEventListener('keydown', onKeyDown, { signal: stopped });
  setPlaying(true);
  follow();
  const steps = [stepButton('step-back', '‹', 'One tick back', -1), stepButton('step', '›', 'One tick on', 1)];
  return element(
    'div',
    { id: 'playback' },
    element('label', {}, clock, slider),
    element('div', { className: 'buttons' }, toggle, ...steps, speed),
  );
}

/** @param {number} seconds */
export function duration(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
