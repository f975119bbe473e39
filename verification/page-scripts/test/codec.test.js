import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE } from './page.js';

const { array, decode, encode, int, list, map, stateDecoder, string, struct } = await import(new URL('codec.js', PAGE));

const graph = await import(new URL('graph.js', PAGE));

const unit = struct(() => ({ x: int, path: list(int) }));
const world = struct(() => ({ tick: int, units: list(unit), tiles: array(int), names: map(int, string) }));
const bytesOf = (state) => encode(world, state, 'state');

test('what has not changed is the same object in the next state', () => {
  const read = stateDecoder(world);
  const state = { tick: 1, units: [{ x: 1, path: [2] }, { x: 3, path: [] }], tiles: [4, 5], names: new Map([[1, 'Ada']]) };
  const before = read(bytesOf(state));
  const now = read(bytesOf({ ...state, tick: 300, units: [{ x: 9000, path: [2] }, state.units[1]] }));

  assert.equal(now.tiles, before.tiles);
  assert.equal(now.names, before.names);
  assert.equal(now.units[1], before.units[1]);
  assert.deepEqual([before.units[0].x, now.units[0].x], [1, 9000]);
});

test('reuse never changes what is read', () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const some = (make) => Array.from({ length: below(4) }, make);
  const number = () => [0, 1, 200, -70000][below(4)];
  const read = stateDecoder(world);
  for (let round = 0; round < 3000; round++) {
    const units = some(() => ({ x: number(), path: some(number) }));
    const bytes = bytesOf({ tick: number(), units, tiles: some(number), names: new Map(some(() => [number(), 'ab'.slice(below(3))])) });
    assert.deepEqual(read(bytes), decode(world, bytes));
  }
});

test("a graph's long array is the same object while it stands still, and is read again when it changes", () => {
  const board = struct(() => ({ tiles: array(int), same: array(int) }));
  const read = stateDecoder(graph.state(board, { types: { Board: board }, variants: [] }));
  const mark = [...Array(10).fill(-1), 'G'.charCodeAt(0)];
  const mentions = [2, ...encode(string, 'Board', ''), 4, ...encode(string, 'int[]', ''), 3];
  const states = [1, 1, 1, 2, 2, 2].map((last) => {
    const tiles = [...Array(999).fill(0), last];
    const state = read(Int8Array.from([...mark, ...mentions, ...encode(array(int), tiles, '')]));
    assert.deepEqual(state.tiles, tiles);
    assert.equal(state.same, state.tiles);
    return state;
  });

  assert.equal(states[2].tiles, states[1].tiles);
  assert.equal(states[5].tiles, states[4].tiles);
});
