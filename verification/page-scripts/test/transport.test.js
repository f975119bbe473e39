import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers';
import { PAGE, recorder, settle } from './page.js';

const { loadTransport, Uplink } = await import(new URL('transport.js', PAGE));

test('a connection that was replaced is closed, and is not heard any more', () => {
  const [heard, sockets, connections] = [recorder(), recorder(), []];
  const uplink = new Uplink((base, events) => (connections.push(events), { close: sockets.close }), heard);
  uplink.connect('http://localhost');
  uplink.connect('http://localhost');
  connections[0].received(1);
  connections[0].lost();
  connections[1].received(2);
  connections[1].lost();
  connections[1].lost();
  assert.deepEqual(heard.calls, ['received 2', 'lost']);
  assert.deepEqual(sockets.calls, ['close', 'close']);
});

test('after a WebSocket that failed, none is tried until the server answers a fetch', async (t) => {
  const sockets = [];
  globalThis.WebSocket = class {
    constructor() {
      sockets.push(this);
    }
  };
  const answers = [() => Promise.reject(new TypeError()), async () => ({ status: 502 }), async () => ({ status: 404 })];
  t.mock.method(globalThis, 'fetch', () => answers.shift()());
  const [{ open }, heard] = [await loadTransport('websocket'), recorder()];
  for (const expected of [1, 1, 1, 2]) {
    open('http://localhost/', heard);
    await settle();
    assert.equal(sockets.length, expected);
  }
  assert.equal(heard.calls.filter((call) => call.startsWith('lost')).length, 2);

  sockets[1].onopen();
  open('http://localhost/', heard);
  assert.equal(sockets.length, 3);
});

test('a transport that does not exist is named', () => assert.rejects(loadTransport('pigeon'), /no transport "pigeon"/));

test('added loss drops a datagram, but only delays the stream and what follows on it', async (t) => {
  const { carryDatagram, delayLine } = await import(new URL('bad-link.js', PAGE));
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const [added, arrived] = [{ latencyMillis: 0, jitterMillis: 0, lossPercent: 100 }, []];
  const stream = delayLine(added);
  carryDatagram(added, () => arrived.push('lost datagram'));
  stream(() => arrived.push('first'));
  added.lossPercent = 0;
  stream(() => arrived.push('second'));
  carryDatagram(added, () => arrived.push('datagram'));
  t.mock.timers.tick(60);
  await new Promise(setImmediate);
  assert.deepEqual(arrived, ['datagram', 'first', 'second']);
});
