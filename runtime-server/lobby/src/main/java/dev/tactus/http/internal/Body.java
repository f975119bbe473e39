package dev.tactus.http.internal;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;

/**
 * A response's content. A front end asks for a piece once it has sent the one before, so a slow
 * reader holds one piece, and it closes the body however the response ends.
 */
public interface Body extends AutoCloseable {
  long length();

  /**
   * Returns the next piece, over an array that must not be changed. Ask only while bytes remain.
   */
  CompletableFuture<ByteBuffer> next();

  /** Safe to repeat. */
  @Override
  default void close() {}

  static Body of(byte[] bytes) {
    return of(bytes, 0, bytes.length);
  }

  static Body of(byte[] bytes, int from, int end) {
    return new Body() {
      private static final int PIECE_BYTES = 16 * 1024;
      private int given = from;

      @Override
      public long length() {
        return (long) end - from;
      }

      @Override
      public CompletableFuture<ByteBuffer> next() {
        var piece = ByteBuffer.wrap(bytes, given, Math.min(PIECE_BYTES, end - given));
        given += piece.remaining();
        return CompletableFuture.completedFuture(piece);
      }
    };
  }
}
