import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE, recorder } from './page.js';

const { joystick, Players, presses, Steering } = await import(new URL('gestures.js', PAGE));
const { gamepadReader } = await import(new URL('gamepads.js', PAGE));

const steers = ({ calls }) => calls.filter((call) => call.startsWith('steer'));
const playersOf = ({ key, steer }, localPlayerCount) => new Players({ key, steer, localPlayerCount });
const pressesOf = (follow, ...events) =>
  events.flatMap(([type, pointerId, buttons]) => follow({ type: `pointer${type}`, pointerId, buttons })).map(String);

test('a key is reported once, and comes up when the window loses the focus', () => {
  const session = recorder();
  const steering = new Steering(session, 0);
  steering.key('Space', true);
  steering.key('Space', true);
  steering.releaseKeys();
  steering.key('Space', false);
  assert.deepEqual(session.calls, ['key Space true 0', 'key Space false 0']);
});

test('of two opposite keys the later wins, until it is let go', () => {
  const session = recorder();
  const steering = new Steering(session, 0);
  for (const code of ['KeyA', 'ArrowRight', 'KeyW']) steering.key(code, true);
  steering.key('ArrowRight', false);
  assert.deepEqual(steers(session), ['steer -1 0 0', 'steer 1 0 0', 'steer 1 -1 0', 'steer -1 -1 0']);
});

test('a finger steers once it has moved, and can turn without being lifted', () => {
  const session = recorder();
  const follow = joystick(new Steering(session, 0));
  for (const step of [['DOWN', 0, 0], ['DRAG', 5, 0], ['DRAG', 200, 0], ['DRAG', 200, 60], ['UP', 200, 60]]) follow(...step);
  assert.deepEqual(steers(session), ['steer 1 0 0', 'steer 0 1 0', 'steer 0 0 0']);
});

test('every mouse button goes down and comes up, also while another is held', () => {
  const found = pressesOf(presses(), ['move', 1, 0], ['down', 1, 2], ['move', 1, 3], ['move', 1, 3], ['move', 1, 1], ['up', 1, 0]);
  assert.deepEqual(found, ['HOVER,NONE,0', 'DOWN,RIGHT,0', 'DOWN,LEFT,0', 'DRAG,LEFT,0', 'DRAG,RIGHT,0', 'UP,RIGHT,0', 'UP,LEFT,0']);
});

test('a second finger is reported only to a game that asks', () => {
  const events = [['down', 7, 1], ['down', 8, 1], ['cancel', 7, 0], ['move', 8, 1], ['down', 9, 1]];
  assert.deepEqual(pressesOf(presses(), ...events), ['DOWN,LEFT,0', 'CANCEL,LEFT,0', 'DOWN,LEFT,0']);
  assert.deepEqual(pressesOf(presses(true), ...events), ['DOWN,LEFT,0', 'DOWN,LEFT,1', 'CANCEL,LEFT,0', 'DRAG,LEFT,1', 'DOWN,LEFT,0']);
});

test('a gamepad gives keys and sticks, ignores drift, and lets go when it is unplugged', () => {
  const session = recorder();
  const read = gamepadReader(session, playersOf(session, () => 1));
  read([null, { buttons: [], axes: [0.05, -0.1] }]);
  const pad = { buttons: [{ pressed: true }], axes: [0, -1, 0.5, 0] };
  read([null, pad]);
  read([null, pad]);
  assert.deepEqual(session.calls.splice(0), ['key GamepadA true 0', 'steer 0 -1 0', 'stick 0 0 -1 0', 'stick 1 0.5 0 0']);
  read([null, null]);
  assert.deepEqual(session.calls, ['key GamepadA false 0', 'steer 0 0 0', 'stick 0 0 0 0', 'stick 1 0 0 0']);
});

test('a second player gets the arrow keys, and a key comes up for whoever pressed it', () => {
  const session = recorder();
  let count = 1;
  const players = playersOf(session, () => count);
  players.key('ArrowUp', true);
  count = 2;
  players.key('ArrowUp', false);
  for (const code of ['KeyD', 'ArrowLeft']) players.key(code, true);
  players.releaseKeys();
  assert.deepEqual(steers(session), ['steer 0 -1 0', 'steer 0 0 0', 'steer 1 0 0', 'steer -1 0 1', 'steer 0 0 0', 'steer 0 0 1']);
});

test('gamepads are dealt from the last player back', () => {
  const session = recorder();
  const read = gamepadReader(session, playersOf(session, () => 2));
  const [left, right] = [-0.5, 0.5].map((x) => ({ buttons: [], axes: [x, 0] }));
  read([left]);
  assert.deepEqual(session.calls.splice(0), ['stick 0 -0.5 0 1']);
  read([left, null, right]);
  assert.deepEqual(session.calls, ['stick 0 -0.5 0 0', 'stick 0 0.5 0 1']);
});
