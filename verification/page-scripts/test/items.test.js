import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { openPage, PAGE, recorder } from './page.js';

const { ItemList } = await import(new URL('items.js', PAGE));

let heard;
let list;
const $ = (selector) => document.querySelector(selector);

function show(...items) {
  list.begin();
  for (const { kind, id = '', label = '', value = '', color = '', note = '' } of items) list.add(kind, id, label, value, color, note);
  list.end();
}

beforeEach(() => {
  openPage();
  heard = recorder();
  list = new ItemList(document.body, heard.activate, heard.kick);
});

test('a button keeps its action when items appear above it', () => {
  const button = { kind: 'button', label: 'End turn' };
  show(button);
  const first = $('button');
  show({ kind: 'text', label: 'News' }, button);
  first.click();
  assert.deepEqual(heard.calls, ['activate 1 ']);
});

test('the cross names the seat and the player, though two share a name and change places', () => {
  const rows = ['3', '4'].map((id) => ({ kind: 'row', id, label: '<b>Guest</b>' }));
  show(...rows);
  const cross = $('.kick');
  show(...rows.reverse());
  cross.click();
  assert.deepEqual(heard.calls, ['kick 3 <b>Guest</b>']);
  assert.equal($('bdi').childElementCount, 0);
});

test('a prompt takes the focus as it appears, and only then; a field never does', () => {
  show({ kind: 'field', label: 'Chat', value: '9' });
  assert.equal(document.activeElement, document.body);
  const prompt = { kind: 'field', label: 'Guess', value: '9', note: 'focus' };
  show(prompt);
  assert.equal(document.activeElement, $('input'));
  $('input').dispatchEvent(new window.KeyboardEvent('keydown', { key: 'Escape' }));
  show({ kind: 'text' }, prompt);
  assert.equal(document.activeElement, document.body);
});

test("a line shows its speaker in the speaker's colour", () => {
  show({ kind: 'log' }, { kind: 'line', label: '✓ Bo got it: Bo', value: 'Bo', color: 'red' }, { kind: 'line', label: 'Nobody' });
  const [spoken, plain] = $('.log').children;
  assert.deepEqual([...spoken.children].map((part) => part.textContent), ['✓ ', 'Bo', ' got it: Bo']);
  assert.equal(spoken.style.getPropertyValue('--color'), 'red');
  assert.equal(plain.textContent, 'Nobody');
});

test('a button can be held by keyboard', () => {
  show({ kind: 'hold', label: 'Walk' });
  for (const [type, code, repeat] of [['keydown', 'Space'], ['keydown', 'Space', true], ['keyup', 'KeyA'], ['keyup', 'Space']]) {
    $('button').dispatchEvent(new window.KeyboardEvent(type, { code, repeat, bubbles: true }));
    assert.equal(heard.calls.length, code === 'Space' && type === 'keyup' ? 2 : 1);
  }
  assert.deepEqual(heard.calls, ['activate 0 ', 'activate -1 ']);
});
