package dev.tactus.lobby.internal;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a quick match. Matches of one kind are numbered in order, so two nodes that each need
 * a new one claim the same name, and the loser sends its client to the winner.
 *
 * @param prefix from {@link ServedGame#matchPrefix}
 */
record MatchName(String prefix, int number) {
  private static final int HIGHEST_NUMBER = 999_999_999;
  private static final Pattern FORM = Pattern.compile("(match-[0-9a-f]{12}-)([1-9][0-9]{0,8})");

  static Optional<MatchName> parse(String name) {
    Matcher match = FORM.matcher(name);
    return match.matches()
        ? Optional.of(new MatchName(match.group(1), Integer.parseInt(match.group(2))))
        : Optional.empty();
  }

  MatchName next() {
    return new MatchName(prefix, number % HIGHEST_NUMBER + 1);
  }

  /**
   * Returns a name far from this one, which a dormant match has. No node knows how many of those
   * follow it. Nodes that leap within the same ten seconds land on the same name.
   */
  MatchName leap(long nowMillis) {
    return new MatchName(
        prefix, 1 + new SplittableRandom(nowMillis / 10_000 * 31 + number).nextInt(HIGHEST_NUMBER));
  }

  @Override
  public String toString() {
    return prefix + number;
  }
}
