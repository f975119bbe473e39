// The numbers are those that the Java classes are held to, in SmoothingTest and TrailTest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE } from './page.js';

const { Smoother, trailAt } = await import(new URL('motion.js', PAGE));

const frame = (tick, alpha, corrected) => ({ current: { tactus: { tick } }, alpha, corrected });
const at = (x) => ({ x, y: 0 });

test('an error halves in the half-life, and a large one is not eased', () => {
  const smoother = new Smoother(2, 5);
  const steps = [[1, false, 0], [1, true, 4], [3, false, 4], [4, true, 40]];
  const drawn = steps.map(([tick, corrected, x]) => smoother.at(frame(tick, 0, corrected), 'a', at(x), at(x)).x);
  assert.deepEqual(drawn, [0, 0, 2, 40]);
});

test('motion that was predicted rightly is drawn with no lag', () => {
  const smoother = new Smoother(2, 5);
  for (const [tick, alpha] of [[1, 0], [1, 0.5], [2, 0.25], [5, 0.5], [6, 0]]) {
    assert.equal(smoother.at(frame(tick, alpha, false), 1, at(tick - 1), at(tick)).x, tick - 1 + alpha);
  }
});

test('a trail gives the place between ticks, and keeps any time within its reach', () => {
  const trail = { places: [110, 106, 107, 108, 109].flatMap((tick) => [tick, -tick, 2 * tick]), newestTick: 110 };
  assert.deepEqual(trailAt(trail, 108.25), { x: 108.25, y: -108.25, z: 216.5 });
  assert.deepEqual([105.9, -Infinity, 110.5, NaN].map((time) => trailAt(trail, time).x), [106, 106, 110, 110]);
});
