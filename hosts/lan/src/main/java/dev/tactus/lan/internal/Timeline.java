package dev.tactus.lan.internal;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.Random;

/**
 * One version of a game. A hand-over continues it, and a desktop that takes over from a lost host
 * begins another, so each side of a split has its own.
 *
 * @param beganNanos on this machine's clock
 */
record Timeline(long id, long beganNanos) {
  /** For a desktop that has yet to hear from a host. */
  static final Timeline NONE = new Timeline(0, 0);

  static Timeline begin() {
    return new Timeline(new Random().nextLong() | 1, System.nanoTime());
  }

  /**
   * Returns whether a desktop loses something of its own by going from this to {@code next}. It
   * does not if this one had fallen silent first: then the rules heard of it when that one began.
   */
  boolean wentOnBeside(Timeline next, long lastHeardNanos) {
    return id != NONE.id && id != next.id && lastHeardNanos - next.beganNanos > 0;
  }

  /** Clocks differ between machines, so its age travels. */
  void write(ByteWriter out) {
    out.writeLong(id);
    out.writeLong(System.nanoTime() - beganNanos);
  }

  static Timeline read(ByteReader in) {
    return new Timeline(in.readLong(), System.nanoTime() - in.readLong());
  }
}
