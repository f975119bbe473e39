package dev.tactus.core.spi.wire;

/**
 * The server's end of an ordered, reliable connection. It is called on one thread at a time, never
 * blocks, and never calls back into its caller: a failure is reported later, as a close.
 */
public interface Link {
  /** Sends a message of at most {@link #MAX_MESSAGE_BYTES}. Does nothing once closed. */
  void send(Packet packet);

  /** Returns how many bytes were accepted and have not yet left this process. */
  long unsentBytes();

  /** Returns how long the message that is being delivered may have waited to be read. */
  default long heldNanos() {
    return 0;
  }

  /** Closes after a short, bounded attempt to deliver what was sent. Safe to repeat. */
  void close();

  /** The longest message in either direction. Longer content travels in parts. */
  int MAX_MESSAGE_BYTES = 64 * 1024;
}
