/**
 * Describes what a module threw: the exception, and then the Java lines that led to it.
 * @param {unknown} error
 * @param {string | URL} moduleUrl where the module is, with its source map beside it
 * @returns {Promise<string>}
 */
export async function explain(error, moduleUrl) {
  const offsets = [...String(Object(error).stack).matchAll(/wasm-function\[\d+]:(0x\w+)/g)];
  const lineAt = await readSourceMap(`${moduleUrl}.map`).catch(() => () => '');
  const frames = offsets.map((offset) => lineAt(Number(offset[1])));
  const ofTheCompiler = /^$|^__|^org\/teavm\/|^dev\/tactus\/wasm\/internal\//;
  const shown = frames.filter((frame) => !ofTheCompiler.test(frame));
  return [String(error), ...shown].join('\n    at ');
}

/**
 * @param {string} url
 * @returns {Promise<(offset: number) => string>} the file and line of an offset in the module
 */
async function readSourceMap(url) {
  /** @type {{sourceRoot?: string, sources: string[], mappings: string}} */
  const { sourceRoot = '', sources, mappings } = await (await fetch(url)).json();
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  return (offset) => {
    // The offset, file, line and column, each given as a step from the entry before.
    const entry = [0, 0, 0, 0];
    let found = '';
    for (const steps of mappings.split(',')) {
      steps.match(/[g-z0-9+/]*[A-Za-f]/g)?.forEach((step, at) => {
        const bits = [...step].reduceRight((sum, digit) => sum * 32 + (digits.indexOf(digit) & 31), 0);
        entry[at] += bits & 1 ? -(bits >> 1) : bits >> 1;
      });
      if (entry[0] > offset) break;
      found = `${sourceRoot}${sources[entry[1]]}:${entry[2] + 1}`;
    }
    return found;
  };
}
