package dev.tactus.room.spi.log;

import java.util.List;

/**
 * One atomic write of a room. A store keeps a room's writes in order, and never one without all
 * those before it.
 *
 * @param sequence the position in the room's log, from 0, without gaps; a horizon takes no position
 *     and repeats that of the write before it
 * @param horizon no client has seen a later tick confirmed; it replaces the stored horizon
 * @param bytes opaque to the store, and empty for a horizon
 * @param notes usually none, and none in a write that was read back
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RoomWrite(Kind kind, long sequence, int horizon, byte[] bytes, List<Note> notes) {
  /** Makes a write without notes. */
  public RoomWrite(Kind kind, long sequence, int horizon, byte[] bytes) {
    this(kind, sequence, horizon, bytes, List.of());
  }

  /** What a write holds. */
  public enum Kind {
    /** The whole room. It begins a segment: recovery needs nothing before it. */
    SNAPSHOT,
    /** What changed in one tick. */
    CHANGES,
    /** Nothing but the horizon. */
    HORIZON
  }
}
