// A module with a struct type and a try_table, as in boot.js.
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11];
const NEEDS = 'This game needs WebAssembly with GC and try_table: Node 24, Chrome 137, Firefox 131 or Safari 18.4, or later.';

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
 * Runs a game's WebAssembly module, and returns the Java `PageModule` that its `main` hands over.
 * @param {ModuleFiles} files @param {BufferSource} bytes @param {Registry} [registry] where the module hands it over
 * @returns {Promise<LiveGame>}
 */
export async function instantiate({ runtime, scripts, url }, bytes, registry = {}) {
  if (!WebAssembly.validate(new Uint8Array(PROBE))) throw new Error(NEEDS);
  // The runtime of a module that was stored with an old replay cannot explain.
  const explainer = async (/** @type {unknown} */ error) => runtime.explain?.(error, url.href);
  let game;
  try {
    const { exports } = await runtime.load(bytes, { scripts, modules: { tactus: registry } });
    registry.register = (registered) => (game = registered);
    exports.main([]);
  } catch (cause) {
    const reason = cause instanceof WebAssembly.CompileError ? `${url} cannot be compiled. ${cause.message}` : await explainer(cause);
    throw reason ? new Error(reason, { cause }) : cause;
  }
  if (!game) throw new Error("The game's main method must call start() on its GamePage.");
  explainers.set(game, explainer);
  return game;
}

/** Throws unless a module has the rules that bindings were generated for. @param {LiveGame} game @param {string} rules */
export function requireRules(game, rules) {
  if (game.rules === rules) return;
  throw new Error(`The bindings are for rules ${rules}, and the module has ${game.rules}. Take both from one build.`);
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
    } catch (thrown) {
      const error = /** @type {Error} */ (thrown);
      // A script's value was refused, before anything was changed.
      const submits = method === 'send' || method === 'request';
      if (submits && /(MalformedData|IllegalArgumentException)$/.test(error.name)) throw new TypeError(error.message);
      failed = true;
      return void onFailure(error);
    }
  };
  return new Proxy(Object.create(null), {
    get: (wrappers, method) => (wrappers[method] ??= (/** @type {unknown[]} */ ...values) => call(method, values)),
  });
}
