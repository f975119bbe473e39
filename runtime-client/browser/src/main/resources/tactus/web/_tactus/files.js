import { element } from './dom.js';
import { download } from './module.js';

const SAMPLES_A_SECOND = 44100;

/** Downloads and decodes a game's images and sounds, under a progress bar. @param {string[]} images @param {string[]} sounds */
export async function loadFiles(images, sounds) {
  const names = [...new Set([...images, ...sounds])];
  const bar = element('progress', { id: 'progress', max: names.length, value: 0 });
  const notice = document.body.appendChild(element('label', { className: 'notice' }, 'Images and sounds', bar));
  const shares = names.map(() => 0);
  const blobs = names.map((name, at) =>
    fetchBlob(name, (share) => {
      shares[at] = share;
      bar.value = shares.reduce((sum, each) => sum + each);
    }),
  );

  /** @type {<T>(wanted: string[], decode: (blob: Blob) => Promise<T>) => Promise<Map<string, T>>} */
  const decodeAll = async (wanted, decode) => {
    const entries = [...new Set(wanted)].map(async (name) => {
      const decoded = await decode(await blobs[names.indexOf(name)]).catch((cause) => {
        throw new Error(`The game did not load: this browser cannot read ${name}.`, { cause });
      });
      return /** @type {const} */ ([name, decoded]);
    });
    return new Map(await Promise.all(entries));
  };
  const decoded = await Promise.all([decodeAll(images, decodeImage), decodeAll(sounds, decodeSound)]);
  notice.remove();
  return { images: decoded[0], sounds: decoded[1] };
}

/** @param {string} name @param {(share: number) => void} onProgress */
async function fetchBlob(name, onProgress) {
  const { body, headers } = await download(name.split('/').map(encodeURIComponent).join('/'));
  const length = Number(headers.get('Content-Length')) || Infinity;
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      // The length is that of the compressed file.
      onProgress(Math.min(1, (arrived += chunk.length) / length));
      out.enqueue(chunk);
    },
    flush: () => onProgress(1),
  });
  return new Response(body?.pipeThrough(counter), { headers }).blob();
}

/** @param {Blob} blob */
async function decodeImage(blob) {
  const image = element('img', { src: URL.createObjectURL(blob) });
  await image.decode();
  return image;
}

/** An offline context needs no click first. @param {Blob} blob */
async function decodeSound(blob) {
  return new OfflineAudioContext(1, 1, SAMPLES_A_SECOND).decodeAudioData(await blob.arrayBuffer());
}
