package dev.tactus.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A room as a store lists it.
 *
 * @param listing the lobby's own note about the room, in a form that may change
 * @param owner the address of the living node that has the room, if any
 * @param closedAt null while the room is open
 */
public record StoredRoom(
    long id,
    RoomName name,
    String listing,
    @Nullable String owner,
    Instant createdAt,
    @Nullable Instant closedAt) {}
