import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE } from './page.js';

const { synthesize } = await import(new URL('synth.js', PAGE));

const rises = (samples) => samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length;

test('tones follow each other, each at its pitch', () => {
  const samples = synthesize('~SINE 200 200 500~SQUARE 1000 1000 100', 48000);
  assert.equal(samples.length, 28800);
  assert.ok(Math.abs(rises(samples.slice(0, 24000)) - 100) <= 1);
  assert.ok(Math.abs(rises(samples.slice(24000)) - 100) <= 1);
});

test('every wave can be heard, and none clips or clicks', () => {
  for (const wave of ['SINE', 'TRIANGLE', 'SQUARE', 'NOISE']) {
    const levels = synthesize(`~${wave} 900 60 200`, 44100).map(Math.abs);
    assert.ok(Math.max(...levels) > 0.1 && Math.max(...levels) < 0.5, wave);
    assert.ok(levels[0] < 0.001 && levels.at(-1) < 0.001, wave);
  }
});
