package dev.tactus.lobby;

import org.jspecify.annotations.Nullable;

/**
 * Someone who wants into a room.
 *
 * @param room its name or invite code, or empty for a quick match that has yet to be chosen
 * @param options a value of the game's options type, if it has one: the room's, or those that a new
 *     room would get
 * @param watching whether they come as a spectator or for a replay, and so take no seat
 */
public record Visit(
    User user, String game, String room, @Nullable Object options, boolean watching) {}
