import type { GameEffect, PlayerId } from 'whist';

let audio: AudioContext | undefined;

// A browser allows sound only after a click.
addEventListener('click', () => (audio ??= new AudioContext()));

function tones(...pitches: number[]) {
  pitches.forEach((frequency, at) => {
    if (!audio) return;
    const start = audio.currentTime + at * 0.07;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, start, 0.04);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

export function playSound(effect: GameEffect, me: PlayerId | null) {
  if (effect.$type === 'Shuffled') tones(220, 247, 220, 247, 220);
  else if (effect.$type === 'CardLaid') tones(330);
  else if (effect.player === me) tones(523, 659, 784);
  else tones(262, 196);
}
