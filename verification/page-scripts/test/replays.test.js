import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { openPage, PAGE, recorder, settle } from './page.js';

const { Frame } = await import(new URL('frame.js', PAGE));
const { playbackControls } = await import(new URL('playback.js', PAGE));
const { replayList } = await import(new URL('replay-list.js', PAGE));
const { showReplay } = await import(new URL('replay.js', PAGE));

const $ = (selector) => document.querySelector(selector);
const plain = (node) => node.textContent.replace(/[\u2068\u2069]/g, '');
const STORED = Array.from({ length: 10 }, (_, at) => ({
  id: 10 - at,
  room: `rink ${10 - at}`,
  createdAt: '2026-01-01T00:00:00Z',
  matches: at < 9 ? [{ id: `m${at}`, beganAt: '2026-01-01', players: ['Ann', 'Bob'], winners: [['Bob'], [], null][at % 3] }] : [],
}));
const serve = async ({ search, before = Infinity, limit }) =>
  STORED.filter(({ id, room }) => id < before && room.includes(search)).slice(0, limit);

function replaySession(ticksBefore = 0) {
  const answers = { ticks: () => 90, ticksPerSecond: () => 30, position: () => 0, ticksBefore: () => ticksBefore };
  return Object.assign(recorder(), answers);
}

beforeEach(() => {
  openPage();
  globalThis.requestAnimationFrame = () => {};
});

test('the list shows players and results, and goes on to older replays', async () => {
  document.body.append(replayList(serve));
  await settle();
  const summaries = [...document.querySelectorAll('#replays a')].map((row) => plain(row.lastChild));
  assert.deepEqual(summaries.slice(0, 3), ['Ann, Bob · Won by Bob', 'Ann, Bob · A draw', 'Ann, Bob']);
  assert.equal($('#replays a').search, '?replay=rink+10&match=m0');
  $('#older').click();
  await settle();
  assert.equal($('#replays').lastChild.search, '?replay=rink+1&id=1');
  assert.equal($('#replays').childElementCount, 10);
  assert.ok($('#older').hidden);
});

test('an empty list says whether there are no replays or none that match', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  document.body.append(replayList(async () => []));
  await settle();
  assert.match(document.body.textContent, /No replays yet/);
  $('#search').value = 'cy';
  $('#search').oninput();
  t.mock.timers.tick(1000);
  await settle();
  assert.match(document.body.textContent, /No replay matches/);
});

test('Space pauses and plays', () => {
  const session = replaySession();
  document.body.append(playbackControls(session, new AbortController().signal));
  for (let count = 0; count < 2; count++) window.dispatchEvent(new window.KeyboardEvent('keydown', { code: 'Space' }));
  assert.deepEqual(session.calls, ['playAt 1', 'playAt 0', 'playAt 1']);
});

test('a replay whose beginning has expired says so', async (t) => {
  t.mock.method(globalThis, 'fetch', async () => new Response('bytes'));
  const replay = { game: () => 'snake', parts: () => 1, otherRules: () => '' };
  const cases = [[0, 'id=1', undefined], [2700, 'id=1', "The room's first 1:30"], [2700, 'match=m2', undefined]];
  for (const [ticksBefore, which, expected] of cases) {
    t.mock.method(Frame.prototype, 'run', function () {
      document.body.append(this.aside);
      return replaySession(ticksBefore);
    });
    const query = new URLSearchParams(`replay=den&${which}`);
    await showReplay({ id: 'snake', readReplay: () => replay }, null, query, { server: 'http://localhost/' });
    assert.equal($('#missing')?.textContent.slice(0, 21), expected);
  }
});
