package dev.tactus.lobby;

/**
 * Who is behind a connection.
 *
 * @param id stays on the server; empty for a guest
 * @param name what the other players see
 */
public record User(String id, String name) {
  /** Returns a user who has no account. */
  public static User guest(String name) {
    return new User("", name);
  }
}
