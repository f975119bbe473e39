package dev.tactus.lobby;

import dev.tactus.engine.Phase;
import org.jspecify.annotations.Nullable;

/**
 * A room, as a listing shows it.
 *
 * @param name as a player typed it: show it as text, never as markup
 * @param listed false for a private room, whose name is its secret code
 * @param players the seats taken, by people and bots
 * @param seats the most players that fit
 * @param open whether a new player would get a seat
 * @param options a value of the game's options type, if it has one
 */
public record RoomInfo(
    String game,
    String name,
    boolean listed,
    Phase phase,
    int players,
    int seats,
    int spectators,
    boolean open,
    @Nullable Object options) {}
