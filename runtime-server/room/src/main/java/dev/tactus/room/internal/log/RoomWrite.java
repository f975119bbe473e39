package dev.tactus.room.internal.log;

/**
 * One atomic write of a room. A store keeps a room's writes in order, and never one without all
 * those before it.
 *
 * @param sequence the position in the room's log, from 0, without gaps; a horizon takes no position
 *     and repeats that of the write before it
 * @param horizon no client has seen a later tick confirmed; it replaces the stored horizon
 * @param bytes opaque to the store, and empty for a horizon
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RoomWrite(Kind kind, long sequence, int horizon, byte[] bytes) {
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
