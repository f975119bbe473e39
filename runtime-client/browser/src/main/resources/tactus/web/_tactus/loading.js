import { download, instantiate } from './module.js';

/** Loads a module, and the scripts beside it. @param {string} address @param {RequestInit} [settings] */
export async function loadGame(address, settings) {
  const url = new URL(address, location.href);
  const [runtime, scripts, response] = await Promise.all([
    import(new URL('runtime.js', url).href),
    import(`${url}.js`).catch(() => ({})),
    download(address, settings),
  ]);
  // A module that was stored with an old replay has no scripts, and looks for this global.
  return instantiate({ runtime, scripts: scripts.default, url }, await response.arrayBuffer(), window.tactus);
}

/** Loads a game's images and sounds, and only the scripts that they need. @param {Game} game @returns {Promise<Media>} */
export async function loadMedia({ images = [], sounds = [] }) {
  const soundFiles = sounds.filter((sound) => !sound.startsWith('~'));
  const [files, speakers] = await Promise.all([
    images.length + soundFiles.length > 0 ? import('./files.js').then((it) => it.loadFiles(images, soundFiles)) : null,
    sounds.length > 0 ? import('./sounds.js') : null,
  ]);
  return { images: files?.images, speaker: speakers ? new speakers.Speaker(files?.sounds ?? new Map()) : undefined };
}
