import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { openPage, PAGE, settle } from './page.js';

const { loadMedia } = await import(new URL('loading.js', PAGE));

beforeEach(() => void (openPage().HTMLImageElement.prototype.decode = async () => {}));

test('the bar follows the bytes, and goes when the images are there', async (t) => {
  const bodies = [];
  const fetched = t.mock.method(globalThis, 'fetch', async () => {
    const body = new ReadableStream({ start: (controller) => bodies.push(controller) });
    return new Response(body, { headers: { 'Content-Length': '100' } });
  });
  const loading = loadMedia({ images: ['big map #1.png', 'art/tiles.png', 'art/tiles.png'] });
  while (bodies.length < 2) await settle();
  bodies[0].enqueue(new Uint8Array(50));
  await settle();
  const { value, max } = document.querySelector('progress');
  assert.equal(value / max, 0.25);

  for (const body of bodies) body.close();
  assert.deepEqual([...(await loading).images.keys()], ['big map #1.png', 'art/tiles.png']);
  assert.deepEqual(fetched.mock.calls.map((call) => call.arguments[0]), ['big%20map%20%231.png', 'art/tiles.png']);
  assert.equal(document.querySelector('progress'), null);
});

test('a file that is missing, or is no image, is named', async (t) => {
  t.mock.method(globalThis, 'fetch', async (name) => new Response('text', { status: name === 'gone.png' ? 404 : 200 }));
  await assert.rejects(loadMedia({ images: ['gone.png'] }), /gone.png answered 404/);
  window.HTMLImageElement.prototype.decode = () => Promise.reject(new Error());
  await assert.rejects(loadMedia({ images: ['notes.png'] }), /cannot read notes.png/);
});

test('tones need no download, and a game without sounds gets no mute button', async (t) => {
  t.mock.method(globalThis, 'fetch', () => assert.fail('A download'));
  assert.equal((await loadMedia({ sounds: ['~SINE 440 440 100'] })).speaker.button.id, 'mute');
  assert.equal((await loadMedia({})).speaker, undefined);
});
