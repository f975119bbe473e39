package dev.tactus.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.Frame;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Position;
import dev.tactus.engine.Trail;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.server.TactusServer;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * A thousand shots at a target half a metre wide, which strafes at 7.5 metres a second and turns
 * every 100 to 500 ms. Both players have a round trip of 100 ms over real sockets. It runs only
 * when asked for by name.
 */
class FairHitsBenchmark {
  private static final int SHOTS = 1_000;
  private static final int FRAME_MILLIS = 16;
  private static final double RADIUS = 0.25;
  private static final double METRES_PER_TICK = 0.25;

  static final Game<Range, Act> GAME =
      Game.builder("range", Range.class, Act.class)
          .engine(new Rules())
          .continuous(Strafe.class)
          .players(2, 2)
          .build();

  static final class Range extends GameState {
    Position target = new Position(0, 0);
    final Trail trail = new Trail(12, target);
    int direction;
    int shots;
    int hits;

    /** The shots that would have hit with no trail, aimed at the prediction. */
    int hitsWithoutTrail;
  }

  sealed interface Act {}

  record Strafe(int direction) implements Act {}

  record Shoot(Position drawn, double seenAt, Position predicted) implements Act {}

  static final class Rules implements Engine<Range, Act> {
    @Override
    public void handle(Range range, Event<Act> event) {
      if (event.input() instanceof Strafe strafe) {
        range.direction = strafe.direction;
      } else if (event.input() instanceof Shoot shot) {
        range.shots++;
        range.hits += range.trail.at(shot.seenAt).distanceTo(shot.drawn) <= RADIUS ? 1 : 0;
        range.hitsWithoutTrail += range.target.distanceTo(shot.predicted) <= RADIUS ? 1 : 0;
      }
    }

    @Override
    public void update(Range range) {
      range.target = new Position(range.target.x() + range.direction * METRES_PER_TICK, 0);
      range.trail.add(range.tick(), range.target);
    }
  }

  @Test
  void shotsAtTheTargetAsDrawnHitOnlyWithATrail() throws IOException, InterruptedException {
    var options = JoinOptions.defaults().withRoom("range");
    try (var server = TactusServer.create(config -> config.game(GAME).port(0)).start();
        var link = new DelayingRelay(server.port(), 50);
        var shooter = TactusClient.connect(GAME, link.address(), options, Transport.WEBSOCKET);
        var target = TactusClient.connect(GAME, link.address(), options, Transport.WEBSOCKET)) {
      play(shooter, target);
      Thread.sleep(2_000);

      Range range = shooter.confirmedState();
      System.out.printf(
          "At a round trip of %d ms, %d of %d shots hit, and %d would with no trail%n",
          shooter.status().roundTripMillis(), range.hits, range.shots, range.hitsWithoutTrail);
      assertThat(range.shots).isEqualTo(SHOTS);
      assertThat(range.hits).isGreaterThanOrEqualTo(SHOTS * 99 / 100);
      assertThat(range.hitsWithoutTrail).isLessThan(SHOTS * 99 / 100);
    }
  }

  /** Draws for ten seconds, and then shoots in every fourth frame. */
  private static void play(TactusClient<Range, Act> shooter, TactusClient<Range, Act> target)
      throws InterruptedException {
    var random = new Random(1);
    int direction = 1;
    int framesUntilTurn = 0;
    for (int drawn = -10_000 / FRAME_MILLIS; drawn < 4 * SHOTS; drawn++) {
      if (framesUntilTurn-- == 0) {
        direction = -direction;
        target.send(new Strafe(direction));
        framesUntilTurn = random.nextInt(100, 500) / FRAME_MILLIS;
      }
      Frame<Range> frame = shooter.frame();
      if (drawn >= 0 && drawn % 4 == 0) {
        Range range = frame.current();
        Position predicted = frame.previous().target.towards(range.target, frame.alpha());
        shooter.send(new Shoot(range.trail.at(frame.pastTime()), frame.pastTime(), predicted));
      }
      Thread.sleep(FRAME_MILLIS);
    }
  }
}
