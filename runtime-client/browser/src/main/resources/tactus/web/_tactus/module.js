/** Loads a game's WebAssembly module and returns the Java `PageModule` that its `main` hands over. */
export async function loadGame(address) {
  const [{ load }, response] = await Promise.all([
    import(new URL('runtime.js', new URL(address, location.href))),
    fetch(address),
  ]);
  if (!response.ok) throw new Error(`The game did not load: ${address} answered ${response.status}.`);
  let game;
  window.tactus.register = (registered) => (game = registered);
  try {
    (await load(await response.arrayBuffer())).exports.main([]);
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    throw new Error(window.tactus.tooOld, { cause: error });
  }
  if (!game) throw new Error("The game's main method must call start() on its GamePage.");
  return game;
}

/**
 * Wraps a Java object so that a trap or an uncaught exception calls `onFailure`, once. Either can
 * leave the module half way through a change, so no call reaches it after that.
 */
export function guard(target, onFailure) {
  let failed = false;
  const call = (method, values) => {
    if (failed) return undefined;
    try {
      return target[method](...values);
    } catch (error) {
      failed = true;
      return void onFailure(error);
    }
  };
  return new Proxy({}, { get: (wrappers, method) => (wrappers[method] ??= (...values) => call(method, values)) });
}
