package dev.tactus.store.spi;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A replay file whose length is known, and whose bytes are made as they are asked for. */
public final class ReplayStream implements AutoCloseable {
  private final long length;
  private final long heldBytes;
  private final Deque<byte[]> ready;
  private final @Nullable ReplayPacker rest;

  ReplayStream(long length, long heldBytes, List<byte[]> ready, @Nullable ReplayPacker rest) {
    this.length = length;
    this.heldBytes = heldBytes;
    this.ready = new ArrayDeque<>(ready);
    this.rest = rest;
  }

  public long length() {
    return length;
  }

  /** Returns about the most memory that it holds until it is closed. */
  public long heldBytes() {
    return heldBytes;
  }

  /** Returns the next piece, which is empty at the end. It may wait for the store. */
  public byte[] next() {
    if (!ready.isEmpty()) {
      return ready.remove();
    }
    return rest == null ? new byte[0] : rest.next();
  }

  /** Returns the whole file, and closes the stream. */
  public byte[] readAll() {
    try (this) {
      var file = ByteBuffer.allocate((int) length);
      for (byte[] piece = next(); piece.length > 0; piece = next()) {
        file.put(piece);
      }
      return file.array();
    }
  }

  @Override
  public void close() {
    if (rest != null) {
      rest.close();
    }
  }
}
