package dev.tactus.room.spi.log;

/**
 * What a store must know of a write without reading it. It is stored with that write or not at all.
 */
public sealed interface Note {
  /** A match was set up, and its first snapshot is of {@code tick}. */
  record Began(String match, int tick) implements Note {}

  /** Someone with an account took a seat, or had one reserved. It may come more than once. */
  record Seated(String match, String user) implements Note {}

  /** A match that had started is over. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Ended(String match, int tick, byte[] result) implements Note {}

  /** The referee's word to the outside world. */
  record Letter(String id, String topic, String text) implements Note {}
}
