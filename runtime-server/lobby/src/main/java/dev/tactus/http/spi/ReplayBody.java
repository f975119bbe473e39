package dev.tactus.http.spi;

import dev.tactus.store.spi.ReplayStream;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Makes each piece of a replay on a thread that may wait for the store. */
record ReplayBody(ReplayStream file, Executor pieces) implements Body {
  @Override
  public long length() {
    return file.length();
  }

  @Override
  public long heldBytes() {
    return file.heldBytes();
  }

  @Override
  public CompletableFuture<ByteBuffer> next() {
    return CompletableFuture.completedFuture(file).thenApplyAsync(ReplayBody::read, pieces);
  }

  private static ByteBuffer read(ReplayStream file) {
    byte[] piece = file.next();
    if (piece.length == 0) {
      throw new IllegalStateException("The replay is shorter than its length");
    }
    return ByteBuffer.wrap(piece);
  }

  @Override
  public void close() {
    file.close();
  }
}
