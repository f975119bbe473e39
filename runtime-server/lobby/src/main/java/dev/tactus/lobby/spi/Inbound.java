package dev.tactus.lobby.spi;

/**
 * Where a transport delivers what happens on one link. Calls may come from any thread, but one at a
 * time and in order. They never block or throw.
 */
public interface Inbound {
  /** Takes one whole message, and keeps the array. */
  void received(byte[] message);

  /** Reports that the link has closed, whichever end closed it. Safe to repeat. */
  void closed();
}
