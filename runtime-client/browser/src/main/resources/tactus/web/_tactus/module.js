/** @type {WeakMap<Game, (error: unknown) => Promise<string | undefined>>} */
const explainers = new WeakMap();

/** Returns a file of the game. @param {string} address @param {RequestInit} [settings] */
export async function download(address, settings) {
  const response = await fetch(address, settings).catch((cause) => {
    throw new Error(`The game did not load: the server cannot be reached for ${address}.`, { cause });
  });
  if (!response.ok) throw new Error(`The game did not load: ${address} answered ${response.status}.`);
  return response;
}

/**
 * Loads a game's WebAssembly module and returns the Java `PageModule` that its `main` hands over.
 * @param {string} address @param {RequestInit} [settings] @returns {Promise<LiveGame>}
 */
export async function loadGame(address, settings) {
  const url = new URL(address, location.href);
  const [runtime, scripts, response] = await Promise.all([
    import(new URL('runtime.js', url).href),
    import(`${url}.js`).catch(() => ({})), // A module that was stored with an old replay has none.
    download(address, settings),
  ]);
  const bytes = await response.arrayBuffer();
  // The runtime of a module that was stored with an old replay cannot explain.
  const explainer = async (/** @type {unknown} */ error) => runtime.explain?.(error, url.href);
  let game;
  try {
    window.tactus.register = (registered) => (game = registered);
    const { exports } = await runtime.load(bytes, { scripts: scripts.default, modules: { tactus: window.tactus } });
    exports.main([]);
  } catch (cause) {
    const reason = cause instanceof WebAssembly.CompileError ? window.tactus.tooOld : await explainer(cause);
    throw reason ? new Error(reason, { cause }) : cause;
  }
  if (!game) throw new Error("The game's main method must call start() on its GamePage.");
  explainers.set(game, explainer);
  return game;
}

/** Returns what a game threw, with its lines of Java if they are known. @param {Game} game @param {Error} error */
export async function explain(game, error) {
  return (await explainers.get(game)?.(error)) || error.message || String(error);
}

/**
 * Wraps a Java object so that a trap or an uncaught exception calls `onFailure`, once. Either can
 * leave the module half way through a change, so no call reaches it after that. A method that an
 * older module lacks does nothing.
 * @template {object} T @param {T} target @param {(error: Error) => void} onFailure @returns {T}
 */
export function guard(target, onFailure) {
  let failed = false;
  /** @param {PropertyKey} method @param {unknown[]} values */
  const call = (method, values) => {
    if (failed) return undefined;
    try {
      return /** @type {Record<PropertyKey, Function>} */ (target)[method]?.(...values);
    } catch (error) {
      failed = true;
      return void onFailure(/** @type {Error} */ (error));
    }
  };
  return new Proxy(Object.create(null), {
    get: (wrappers, method) => (wrappers[method] ??= (/** @type {unknown[]} */ ...values) => call(method, values)),
  });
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
