package dev.tactus.examples.snake;

import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.simulator.Simulator;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Match;
import dev.tactus.testkit.Matches;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SnakeDeterminismTest {
  @Property(tries = 60, seed = "1")
  void peersAgree(@ForAll("matches") Match<Move> match) {
    Determinism.check(SnakeGame.GAME, match);
  }

  @Test
  void clientsConvergeOnAFaultyNetwork() {
    Simulator.of(SnakeHost.HOSTED).check(1, 10);
  }

  @Provide
  Arbitrary<Match<Move>> matches() {
    return Matches.of(SnakeHost.HOSTED).arbitrary();
  }
}
