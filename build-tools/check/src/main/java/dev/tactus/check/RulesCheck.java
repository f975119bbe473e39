package dev.tactus.check;

import dev.tactus.check.internal.Inspection;
import dev.tactus.engine.Game;
import java.util.List;

/**
 * Follows the bytecode that a game's engines and state can reach, through lambdas, helpers and
 * libraries, and finds what could differ between peers. Code that only a renderer, a bot or a
 * server calls is left alone. The Maven plugin runs this on every build.
 */
public final class RulesCheck {
  private RulesCheck() {}

  /** Returns what is wrong with the rules, at most once for each line of source. */
  public static List<Problem> problems(Game<?, ?> game) {
    return Inspection.of(game);
  }

  /**
   * Returns normally only if the rules have no problem.
   *
   * @throws UnsafeRules with every problem in its message
   */
  public static void verify(Game<?, ?> game) {
    List<Problem> problems = problems(game);
    if (!problems.isEmpty()) {
      throw new UnsafeRules(game, problems);
    }
  }
}
