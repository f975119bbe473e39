package dev.tactus.lobby;

import org.jspecify.annotations.Nullable;

/**
 * Describes a room to create.
 *
 * @param game the game's name
 * @param name the name of a public room, or null for a private one
 * @param options a value of the game's options type, or null for its defaults
 */
public record NewRoom(String game, @Nullable String name, @Nullable Object options) {
  /** A public room with this name. */
  public static NewRoom named(String game, String name) {
    return new NewRoom(game, name, null);
  }

  /** A private room: it is never listed, and its name is a code that cannot be guessed. */
  public static NewRoom withCode(String game) {
    return new NewRoom(game, null, null);
  }

  /** Returns the same room with these options. */
  public NewRoom options(Object options) {
    return new NewRoom(game, name, options);
  }
}
