package dev.tactus.room;

/**
 * How quick match forms a game's matches from a queue, by the ratings that the authenticator gives.
 *
 * @param teams in a match; for everyone against everyone, the number of players
 * @param teamSize the players in a team, and so the largest party
 * @param range how far apart the ratings in a match may be at first
 * @param wideningPerSecond how much that grows for each second that all of them have waited
 */
public record Matchmaking(int teams, int teamSize, double range, double wideningPerSecond) {
  /** Checks the numbers. */
  public Matchmaking {
    if (teams < 1 || teamSize < 1 || !(range >= 0) || !(wideningPerSecond >= 0)) {
      throw new IllegalArgumentException(
          "Matchmaking needs a team or more, of a player or more, and no negative range");
    }
  }

  /** Forms matches whose ratings are at most 100 apart, and 20 more for each second of waiting. */
  public static Matchmaking ofTeams(int teams, int teamSize) {
    return new Matchmaking(teams, teamSize, 100, 20);
  }

  /** Returns the same with another range. */
  public Matchmaking withRange(double range, double wideningPerSecond) {
    return new Matchmaking(teams, teamSize, range, wideningPerSecond);
  }
}
