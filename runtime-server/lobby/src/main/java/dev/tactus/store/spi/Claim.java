package dev.tactus.store.spi;

import dev.tactus.store.RoomStore;
import org.jspecify.annotations.Nullable;

/** The answer to {@link RoomStore#claim}. */
public sealed interface Claim {
  /**
   * The room is this node's.
   *
   * @param log the last snapshot and what follows it; no writes if the room is new
   * @param rest null unless the room was dormant, which it stays until its next write is stored
   */
  record Granted(Lease lease, StoredLog log, @Nullable Rest rest) implements Claim {}

  /** A living node has the room. */
  record Taken(String address) implements Claim {}

  /** No open room has the name. */
  record Absent() implements Claim {}
}
