package dev.tactus.core.spi.wire;

/** A way for datagrams to one peer. Any thread may call it, and it never blocks or calls back. */
public interface DatagramPath {
  /** Sends a datagram, or drops it if the path is not open or cannot keep up. */
  void send(byte[] datagram);

  /** Safe to repeat. */
  void close();
}
