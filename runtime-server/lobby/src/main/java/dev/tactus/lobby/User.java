package dev.tactus.lobby;

/**
 * Who is behind a connection.
 *
 * @param id stays on the server; empty for a guest
 * @param name what the other players see
 * @param rating how well the user plays this game, for a game that has matchmaking
 */
public record User(String id, String name, double rating) {
  /** Checks the rating. */
  public User {
    if (!Double.isFinite(rating)) {
      throw new IllegalArgumentException("A rating must be a number, not " + rating);
    }
  }

  /** Makes a user whose rating is 0. */
  public User(String id, String name) {
    this(id, name, 0);
  }

  /** Returns a user who has no account. */
  public static User guest(String name) {
    return new User("", name);
  }
}
