package dev.tactus.lobby;

/**
 * What a referee gave to {@link dev.tactus.room.RefereeContext#publish}.
 *
 * @param id of this letter alone, and the same each time that it comes
 */
public record Letter(String id, String game, String room, String topic, String text) {}
