// Uses the examples' npm packages as a program with no page would. `mvn verify` builds them.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { createServer } from 'node:net';
import process from 'node:process';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';

const EXAMPLES = new URL('../../../examples/', import.meta.url);
const fileOf = (game, name = 'index.js') => new URL(`${game}/target/npm/${name}`, EXAMPLES);

const globalsBefore = Object.keys(globalThis);
const snake = await import(fileOf('snake'));
const sketch = await import(fileOf('sketch'));

const jar = fileURLToPath(new URL('app/target/tactus-examples.jar', EXAMPLES));
const java = spawn('java', ['-jar', jar, 'serve', '--port', '0', '--store', 'memory']);
after(() => java.kill());
const server = await (async () => {
  for await (const [text] of on(java.stdout, 'data', { close: ['close'] })) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(text);
    if (address) return address[0];
  }
})();

const next = (room, event) => new Promise((resolve) => room.on(event, resolve));

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 3000, `Never true: ${condition}`);
    await sleep(20);
  }
}

async function join(t, game, settings) {
  const room = await game.connect(server, settings);
  t.after(() => room.leave());
  return room;
}

test('two players of one game, and one of another, share a process and leave no global', async (t) => {
  const cy = await join(t, sketch, { seating: 'CREATE_PRIVATE', options: sketch.Options(30) });
  const ada = await join(t, snake, { room: 'pit', name: 'Ada' });
  const bob = await join(t, snake, { room: 'pit', name: 'Bob' });
  await until(() => ada.frame()?.current.snakes[0]?.length > 0);
  const heard = next(bob, 'input');
  const ticket = ada.send(snake.Move.Turn(/UP|DOWN/.test(ada.frame().current.snakes[0].heading) ? 'LEFT' : 'UP'));

  assert.equal((await next(ada, 'accepted')).ticket, ticket);
  assert.equal(await heard, ada.status().player);
  await until(() => bob.status().checkedTick > 0);
  assert.deepEqual(bob.frame().current.tactus.players.map(({ name }) => name), ['Ada', 'Bob']);
  assert.deepEqual([bob.frame().me, bob.frame().localPlayers, bob.frame().corrected, bob.status().desyncs], [1, [1], false, 0]);
  assert.deepEqual([cy.status().privateRoom, cy.confirmedState().roundTicks % 30], [true, 0]);
  assert.deepEqual(Object.keys(globalThis), globalsBefore);
});

test('an effect comes with its fields, in play and in the replay', async (t) => {
  const room = await join(t, snake, { room: 'wall' });
  const effect = await next(room, 'confirmedEffect');
  assert.deepEqual(Object.keys(effect), ['$type', 'kind', 'player', 'x', 'y']);
  assert.equal(effect.$type, 'Happening');
  room.addBot(); // The game sleeps once every snake has crashed, and a bot begins again.
  const tick = room.status().confirmedTick;
  await until(() => room.status().confirmedTick > tick + 40);

  const replay = await snake.openReplay(await (await fetch(`${server}/api/replay?game=snake&room=wall`)).blob());
  const replayed = [];
  replay.on('effect', (it) => replayed.push(it));
  replay.playAt(20);
  await until(() => replay.frame() && replayed.length);
  assert.deepEqual(replayed[0], effect);
  replay.playAt(0);
  replay.seek(3);
  assert.equal(replay.frame().current.tactus.tick, 3);
});

test('a late listener gets the private message, and a refusal has its ticket', async (t) => {
  const artist = await join(t, sketch, { room: 'easel' });
  const guesser = await join(t, sketch, { room: 'easel' });
  artist.start();
  const word = await next(artist, 'message');
  assert.deepEqual(await next(artist, 'message'), word);

  const ticket = artist.request(sketch.Guess(word.text));
  assert.deepEqual(await next(artist, 'refused'), { ticket, reason: 'The artist may not guess.', certain: true });
  guesser.request(sketch.Guess(word.text));
  await until(() => artist.confirmedState().scores.get(1) > 0);
  guesser.say('Hello');
  assert.match(await next(guesser, 'chatRefused'), /chat/);
});

test('a value that does not fit is refused by name, and the room goes on', async (t) => {
  const room = await join(t, snake, { room: 'typos' });
  assert.throws(() => room.send(snake.Move.Turn('NORTH')), /TypeError: input.heading must be one of/);
  assert.throws(() => room.send(snake.Move.Respawn(), 7), /TypeError: This client does not play/);
  assert.throws(() => room.request({}), /TypeError: This game declares no request/);
  assert.throws(() => room.kick('Bob'), /TypeError: player must be a seat/);
  assert.throws(() => room.on('efect', () => {}), /TypeError: A room has no event "efect"/);
  await assert.rejects(snake.connect('ws://localhost'), /http:/);
  room.addBot();
  await until(() => room.confirmedState().tactus.players.length === 2);
  room.kick(1);
  await until(() => room.confirmedState().tactus.players.length === 1);
});

test('the secret resumes a seat that was disconnected from, and leaving gives it up', async (t) => {
  const witness = await join(t, snake, { room: 'den' });
  const first = await join(t, snake, { room: 'den' });
  first.disconnect();
  await until(() => witness.status().heldUntilTick.has(1));

  let asked = 0;
  const second = await join(t, snake, { room: 'den', secret: first.secret, token: async () => `${++asked}`, transport: 'socketio' });
  assert.deepEqual([first.status().state, second.status().player, asked], ['CLOSED', 1, 1]);
  second.leave();
  await until(() => witness.confirmedState().tactus.players.length === 1);
});

test('a join that fails says why', async () => {
  await assert.rejects(snake.connect(server, { room: 'nowhere', seating: 'JOIN' }), { name: 'JoinError', reason: 'NOT_FOUND' });
  await assert.rejects(sketch.connect(server, { options: sketch.Options(1) }), /A round lasts/);
  await assert.rejects(snake.connect(server, { token: () => Promise.reject(new Error('Signed out')) }), /Signed out/);
});

test('a signal gives up on a server that does not answer', async (t) => {
  const mute = createServer((socket) => t.after(() => socket.destroy())).listen(0, '127.0.0.1');
  t.after(() => mute.close());
  await once(mute, 'listening');
  await assert.rejects(snake.connect(`http://127.0.0.1:${mute.address().port}`, { signal: AbortSignal.timeout(200) }), /Timeout/);
});

test("another build's module is refused", () =>
  assert.rejects(snake.connect(server, { module: fileOf('sketch', 'game.wasm') }), /Take both from one build/));

test('an engine that lacks try_table is told what it needs', async (t) => {
  t.mock.method(WebAssembly, 'validate', () => false);
  await assert.rejects(snake.playOffline(), /needs WebAssembly with GC and try_table: Node 24/);
});

test('Node 22 is told what it needs', async (t) => {
  const { versions } = process;
  t.after(() => Object.defineProperty(process, 'versions', { value: versions }));
  Object.defineProperty(process, 'versions', { value: { node: '22.22.3', v8: '12.4.254.21-node.56' } });
  await assert.rejects(snake.playOffline(), /needs Node 24 or later, and this is Node 22.22.3/);
});

test('a worker plays offline with bots, and ends when it has left', async () => {
  const script = `
    const room = await (await import(${JSON.stringify(fileOf('snake'))})).playOffline({ name: 'Ada' });
    while (room.confirmedState().tactus.players.length < 4) await new Promise((resolve) => room.on('confirmed', resolve));
    (await import('node:worker_threads')).parentPort.postMessage(room.frame().current.tactus.players.map(({ bot }) => bot));
    room.leave();`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
  assert.deepEqual(await Promise.all([once(worker, 'message'), once(worker, 'exit')]), [[[false, true, true, true]], [0]]);
});
