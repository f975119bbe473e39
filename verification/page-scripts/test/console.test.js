import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { CONSOLE, openPage, recorder, settle } from './page.js';

const $ = (selector) => document.querySelector(selector);
const seat = (value, name) => ({ player: { id: { value }, name }, roundTripMillis: 1 });
const ANSWERS = {
  overview: {
    health: 'READY',
    rooms: [{ game: 'snake', name: 'den', phase: 'RUNNING', players: 2 }],
    kept: [{ game: 'snake', room: 'pit', reason: 'The rules threw.' }],
    desyncs: [],
  },
  kept: {},
  room: { tick: 1, tickMicros: [1], seats: [seat(0, 'Ann'), seat(1, 'Bob')] },
  state: {},
  replays: Array.from({ length: 21 }, (_, at) => ({
    id: 50 - at,
    room: 'old',
    game: 'snake',
    matches: [{ id: `m${at}`, players: ['Cy'], winners: [] }],
  })),
};
const asked = [];
let answerAll = null;

const page = openPage('http://localhost/_console/#token=right', new URL('index.html', CONSOLE));
page.HTMLCanvasElement.prototype.getContext = recorder;
Object.assign(globalThis, {
  devicePixelRatio: 1,
  async fetch(address) {
    asked.push(address);
    if (answerAll) return answerAll();
    const answer = ANSWERS[/(\w+)\?/.exec(address)[1]];
    return Response.json(answer ?? { error: 'The room is busy.' }, { status: answer ? 200 : 503 });
  },
});
mock.timers.enable({ apis: ['setTimeout'] });
await import(new URL('console.js', CONSOLE));

async function pass(seconds) {
  for (let second = 0; second < seconds; second++) {
    await settle();
    mock.timers.tick(1000);
  }
  await settle();
}

// These share the one page, as an operator's visit would.

test('Kick asks first, by name, and a failure stays until it is dismissed', async () => {
  await pass(1);
  $('#rooms button').click();
  await pass(1);
  const questions = [];
  globalThis.confirm = (question) => questions.push(question) > 1;
  $('#players button').click();
  await settle();
  assert.deepEqual(questions, ['Remove "Ann" from "den"?']);
  assert.ok(!asked.some((address) => address.includes('kick')));

  $('#players button').click();
  await pass(5);
  assert.equal($('#failure:not([hidden]) span').textContent, 'Kick failed. The room is busy.');
  $('#dismiss').click();
  assert.ok($('#failure').hidden);
});

test('a kept room shows why, and is tried again at once but set back or closed only after a yes', async () => {
  assert.match($('#kept-rooms:not([hidden])').textContent, /The rules threw/);
  for (const [answer, choices] of [[false, ['retry']], [true, ['retry', 'restart', 'close']]]) {
    globalThis.confirm = () => answer;
    asked.length = 0;
    for (const choice of document.querySelectorAll('#kept button')) choice.click();
    await settle();
    assert.deepEqual(asked.flatMap((address) => /room=pit&choice=(\w+)/.exec(address)?.[1] ?? []), choices);
  }
});

test('replays show players and results, a page at a time', async () => {
  assert.equal($('#replays').rows.length, 20);
  assert.match($('#replays').textContent, /Cy.a draw/);
  assert.equal($('#replays a').search, '?replay=old&match=m0');
  $('#older').click();
  await settle();
  assert.match(asked.at(-1), /before=31/);
  $('#replay-search').value = 'cy';
  $('#replay-search').oninput();
  await settle();
  assert.match(asked.at(-1), /replays\?search=cy&limit/);
});

test("a server that is gone, or only its proxy's error page, disables the page until it is back", async () => {
  for (const failure of [() => Promise.reject(new TypeError('Failed to fetch')), () => new Response('<html>', { status: 502 })]) {
    answerAll = failure;
    await pass(1);
    assert.equal($('#summary').textContent, 'unreachable');
    assert.equal($('main button:enabled'), null);
    answerAll = null;
    await pass(1);
    assert.match($('#summary').textContent, /^ready/);
    assert.ok($('#close:enabled'));
  }
});

test('a token that no header can carry brings the form back', async () => {
  sessionStorage.setItem('tactus.console', 'abc…');
  await pass(1);
  assert.ok(!$('#login').hidden);
  assert.match($('#problem').textContent, /token is wrong/);
});
