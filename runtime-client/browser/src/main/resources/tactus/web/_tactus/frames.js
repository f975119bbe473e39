import { decode, stateDecoder } from './codec.js';

/** Returns what keeps `frame` up to date. @param {GameTypes} types @param {Partial<ScriptedFrame>} frame @returns {FrameReceiver} */
export function frameReceiver(types, frame) {
  const read = stateDecoder(types.state);
  return {
    keepCurrentAsPrevious: () => void (frame.previous = frame.current),
    showPrevious: (bytes) => void (frame.previous = read(bytes)),
    showCurrent: (bytes) => void (frame.current = read(bytes)),
    showMoment: (alpha, time, me, pastTime = time, corrected) =>
      void Object.assign(frame, { alpha, time, me: me < 0 ? null : me, pastTime, corrected: Boolean(corrected), localPlayers: [] }),
    showLocalPlayer: (seat) => void frame.localPlayers?.push(seat),
  };
}

/** Returns a frame that later ones leave alone, or null before the first. @param {Partial<ScriptedFrame>} frame */
export function frozenFrame(frame) {
  const { alpha = 1 } = frame;
  const lerp = (/** @type {number} */ from, /** @type {number} */ to) => from + (to - from) * alpha;
  return frame.current ? Object.freeze({ ...frame, lerp }) : null;
}

/**
 * @param {GameTypes} types @param {(event: string) => boolean} hears @param {(event: string, effect: unknown) => void} tell
 * @returns {EffectReceiver}
 */
export function effectReceiver({ effects }, hears, tell) {
  return {
    hears,
    readsEffect: (className) => className in effects,
    effect(event, className, bytes) {
      const fields = bytes && decode(effects[className], bytes);
      tell(event, Object.freeze({ $type: className.replace(/.*[.$]/, ''), ...fields }));
    },
  };
}
