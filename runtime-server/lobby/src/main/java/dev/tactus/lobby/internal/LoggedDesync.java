package dev.tactus.lobby.internal;

import java.time.Instant;

/**
 * A client whose state differed from the server's.
 *
 * @param description names the player, the tick and the fields
 */
public record LoggedDesync(Instant time, String game, String room, String description) {}
