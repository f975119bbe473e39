package dev.tactus.lobby;

import org.jspecify.annotations.Nullable;

/**
 * Describes a room to create.
 *
 * @param game the game's name
 * @param name the room's name, or null to have one made up
 * @param listed whether listings show it
 * @param options a value of the game's options type, or null for its defaults
 */
public record NewRoom(
    String game, @Nullable String name, boolean listed, @Nullable Object options) {
  /** A public room with this name. */
  public static NewRoom named(String game, String name) {
    return new NewRoom(game, name, true, null);
  }

  /** A room that is never listed, and whose name is a code that cannot be guessed. */
  public static NewRoom withCode(String game) {
    return new NewRoom(game, null, false, null);
  }

  /** Returns the same room with these options. */
  public NewRoom options(Object options) {
    return new NewRoom(game, name, listed, options);
  }
}
