import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { openPage, PAGE, recorder } from './page.js';

const { listenToControls } = await import(new URL('controls.js', PAGE));
const { Frame } = await import(new URL('frame.js', PAGE));
const { guard } = await import(new URL('module.js', PAGE));
const { RoomFrame } = await import(new URL('room.js', PAGE));

const $ = (selector) => document.querySelector(selector);
const press = (key) =>
  document.activeElement.dispatchEvent(new window.KeyboardEvent('keydown', { code: key, key, bubbles: true, cancelable: true }));

function enter({ how = 'room', player = 0, session = recorder() } = {}) {
  const frame = new Frame({ title: 'Snake' }, null);
  document.body.append(frame.aside);
  const room = new RoomFrame(frame, { secret: 's', leave() {} }, session, { how, name: 'Ada', help: '' }, new URLSearchParams());
  room.changed({ state: 'CONNECTED', room: 'den', roomId: 17, player });
  return { frame, room, session };
}

beforeEach(() => openPage());

test('after a click on a button Space goes to the game, and after Tab to the button', () => {
  const { frame, session } = enter();
  listenToControls({ canvas: {} }, session, {}, frame.stopped);
  const button = document.body.appendChild(document.createElement('button'));
  button.focus();
  press('Space');
  assert.deepEqual(session.calls, []);
  button.dispatchEvent(new window.MouseEvent('click', { detail: 1 }));
  press('Space');
  assert.deepEqual(session.calls, ['localPlayerCount', 'key Space true 0']);
});

test('the choice after another tab took over survives Escape and any other way to close it', () => {
  enter().room.changed({ state: 'CLOSED', closeReason: 'REPLACED' });
  assert.equal(press('Escape'), false);
  $('#stopped').close();
  assert.ok($('#stopped').open);
  assert.equal($('#reload').textContent, 'Play here');
});

test('why the room is out of reach stays on the page until it is back', () => {
  const { room } = enter();
  room.changed({ state: 'RECONNECTING', detail: 'The game failed at tick 150.' });
  assert.equal($('#trouble:not([hidden])').textContent, 'The game failed at tick 150.');
  room.changed({ state: 'CONNECTED' });
  assert.ok($('#trouble').hidden);
});

test("the Replay link names the room's number", () => {
  enter();
  assert.equal($('#replay').search, '?replay=den&id=17');
});

test('a tab that comes back to another seat is told, and one that resumes is not', () => {
  enter({ player: 0 });
  enter({ player: 0 });
  assert.equal($('#toasts').textContent, '');
  enter({ player: 2 });
  assert.match($('#toasts').textContent, /lost your seat/);
});

test('an offline player leaves without loading a page', async () => {
  const { frame, room } = enter({ how: 'offline' });
  assert.equal($('#leave').dispatchEvent(new window.MouseEvent('click', { cancelable: true })), false);
  await room.leftOffline;
  assert.ok(frame.stopped.aborted);
  assert.equal(location.search, '');
});

test('no call reaches a module that has failed, and one that it lacks does nothing', () => {
  const heard = recorder();
  const module = guard({ draw: heard.draw, step: () => assert.fail('A trap') }, heard.failed);
  for (const method of ['draw', 'newer', 'step', 'draw', 'step']) module[method]();
  assert.deepEqual(heard.calls.map((call) => call.split(' ')[0]), ['draw', 'failed']);
});
