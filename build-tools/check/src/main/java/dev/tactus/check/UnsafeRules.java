package dev.tactus.check;

import dev.tactus.engine.Game;
import java.util.List;
import java.util.stream.Collectors;

/** A game's rules could desync. The message lists the problems. */
public final class UnsafeRules extends RuntimeException {
  UnsafeRules(Game<?, ?> game, List<Problem> problems) {
    super(
        problems.stream()
            .map(Problem::toString)
            .collect(Collectors.joining("\n", "The rules of " + game + " could desync:\n", "")));
  }
}
