/** `Replay.MAX_BYTES`. */
const MAX_BYTES = 128 << 20;

/** Reads a replay file. A module that was stored with an old one inflates it by itself. @param {Game} game @param {Int8Array} file */
export async function readReplay(game, file) {
  const stream = game.replayStream?.(file);
  // The module says what is wrong with a file that does not inflate to its length.
  return game.readReplay(file, stream && (await inflate(stream).catch(() => new Int8Array())));
}

/** @param {Int8Array<ArrayBuffer>} stream */
async function inflate(stream) {
  let bytes = 0;
  const bounded = new TransformStream({
    transform: (piece, out) => ((bytes += piece.length) > MAX_BYTES ? out.terminate() : out.enqueue(piece)),
  });
  const content = new Blob([stream]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded);
  return new Int8Array(await new Response(content).arrayBuffer());
}
