import { button } from './dom.js';
import { preferences } from './memory.js';
import { synthesize } from './synth.js';

// Many of one sound at once, as in a fast replay, are only loud.
const GAP_MILLIS = 40;

/** Plays a game's sounds from the first click or key on, unless they are muted or the page is hidden. */
export class Speaker {
  button = button('mute', '', () => this.#mute(!this.#muted));
  #muted = false;
  #buffers;
  /** @type {Map<string, number>} */
  #playedAtMillis = new Map();
  /** @type {AudioContext | undefined} */
  #context;
  #looping = '';
  /** @type {AudioBufferSourceNode | undefined} */
  #loop;

  /** @param {Map<string, AudioBuffer>} files */
  constructor(files) {
    this.#buffers = files;
    this.button.ariaLabel = 'Mute';
    this.#mute(preferences.get('muted') === 'true');
    const wake = () => {
      if (navigator.userActivation?.hasBeenActive === false) return;
      this.#context ??= new AudioContext();
      if (!this.#loop) this.loop(this.#looping);
      this.#follow();
    };
    for (const type of ['keydown', 'pointerup']) addEventListener(type, wake);
    document.addEventListener('visibilitychange', () => this.#follow());
  }

  /** @param {string} sound @param {number} volume */
  play(sound, volume) {
    const tooSoon = performance.now() - (this.#playedAtMillis.get(sound) ?? 0) < GAP_MILLIS;
    if (tooSoon || !(volume > 0) || this.#context?.state !== 'running') return;
    this.#playedAtMillis.set(sound, performance.now());
    this.#start(this.#context, sound, Math.min(1, volume), false);
  }

  /** Repeats a sound or, if it is empty, none. @param {string} sound */
  loop(sound) {
    this.#looping = sound;
    this.#loop?.stop();
    this.#loop = sound && this.#context ? this.#start(this.#context, sound, 1, true) : undefined;
  }

  /** @param {AudioContext} context @param {string} sound @param {number} gain @param {boolean} loop */
  #start(context, sound, gain, loop) {
    let buffer = this.#buffers.get(sound);
    if (!buffer) {
      const samples = synthesize(sound, context.sampleRate);
      buffer = context.createBuffer(1, samples.length, context.sampleRate);
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(sound, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start();
    return source;
  }

  /** @param {boolean} muted */
  #mute(muted) {
    this.#muted = muted;
    preferences.keep('muted', String(muted));
    Object.assign(this.button, { textContent: muted ? '🔇' : '🔊', ariaPressed: String(muted) });
    this.#follow();
  }

  #follow() {
    if (this.#muted || document.hidden) this.#context?.suspend();
    else this.#context?.resume();
  }
}
