package dev.tactus.lobby;

import dev.tactus.room.MatchResult;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A match that the store keeps.
 *
 * @param result null while the match is open: waiting, running or dormant
 */
public record StoredMatch(
    String id, String game, String room, Instant beganAt, @Nullable MatchResult result) {}
