const LOUDNESS = 0.3;
// A tone that began at full strength would click.
const ATTACK_SECONDS = 0.004;

/** Returns the samples of a Java `Sound`'s tones, each "~WAVE FROM TO MILLIS". @param {string} tones @param {number} rate */
export function synthesize(tones, rate) {
  const samples = [];
  for (const tone of tones.split('~').slice(1)) {
    const [wave, ...numbers] = tone.split(' ');
    const [fromHertz, toHertz, millis] = numbers.map(Number);
    const count = Math.ceil((millis * rate) / 1000);
    let noise = 0;
    for (let at = 0, turns = 0; at < count; at++) {
      const step = (fromHertz * (toHertz / fromHertz) ** (at / count)) / rate;
      const sine = Math.sin(2 * Math.PI * (turns += step));
      if ((4 * turns) % 1 < 4 * step) noise = 2 * Math.random() - 1;
      const level = { SINE: sine, TRIANGLE: Math.asin(sine) / 1.6, SQUARE: Math.sign(sine) / 2 }[wave] ?? noise;
      samples.push(LOUDNESS * level * Math.min(at / rate / ATTACK_SECONDS, 1 - at / count));
    }
  }
  return Float32Array.from(samples);
}
