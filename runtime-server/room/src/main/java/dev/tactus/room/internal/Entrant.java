package dev.tactus.room.internal;

import org.jspecify.annotations.Nullable;

/**
 * Someone who passed the handshake.
 *
 * @param credential a hash of the client's secret; whoever shows it again gets the same seat
 * @param user from the authentication hook, or null for a guest
 * @param resuming whether only the seat that belongs to the credential will do
 */
public record Entrant(
    String name, String credential, @Nullable String user, boolean spectator, boolean resuming) {}
