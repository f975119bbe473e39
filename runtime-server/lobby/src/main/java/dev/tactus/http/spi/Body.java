package dev.tactus.http.spi;

import dev.tactus.lobby.spi.Budget;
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

  /** Returns how much memory it keeps until it is closed. */
  default long heldBytes() {
    return length();
  }

  /** Safe to repeat. */
  @Override
  default void close() {}

  /** Returns the same content, which gives back {@code holding} when it is closed. */
  default Body paidBy(Budget.Holding holding) {
    Body content = this;
    return new Body() {
      @Override
      public long length() {
        return content.length();
      }

      @Override
      public CompletableFuture<ByteBuffer> next() {
        return content.next();
      }

      @Override
      public void close() {
        holding.close();
        content.close();
      }
    };
  }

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
      public long heldBytes() {
        return bytes.length;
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
