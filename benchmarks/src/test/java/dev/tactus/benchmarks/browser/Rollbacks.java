package dev.tactus.benchmarks.browser;

import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.examples.snake.rules.SnakeGame;
import java.util.List;
import org.teavm.jso.JSExport;

/** What a client does to roll back 8 ticks. The JVM and the browser run this same class. */
public final class Rollbacks<S extends GameState, I> {
  private static final int PLAYERS = 8;
  private static final int TICKS = 8;

  static final List<Rollbacks<?, ?>> WORKLOADS =
      List.of(
          new Rollbacks<>(ArenaEngine.ARENA_200),
          new Rollbacks<>(ArenaEngine.ARENA_2000),
          new Rollbacks<>(SnakeGame.GAME));

  final Game<S, I> game;
  private final Stepper<S, I> stepper;
  private final S confirmed;
  private final S previous;
  private final S current;

  private Rollbacks(Game<S, I> game) {
    this.game = game;
    stepper = new Stepper<>(game);
    confirmed = stepper.newMatch("rollback", 0, null, (state, setup) -> {});
    for (int seat = 0; seat < PLAYERS; seat++) {
      var joined = new RoomEvent.Joined(new PlayerId(seat), "Player", false);
      stepper.apply(confirmed, new TickEvent.FromServer<>(joined));
    }
    stepper.apply(confirmed, new TickEvent.FromServer<>(new RoomEvent.Started()));
    stepper.runQuietly(confirmed, 10);
    previous = game.stateCodec().create();
    current = game.stateCodec().create();
  }

  public static void main(String[] args) {}

  /** Returns the mean time of {@code count} rollbacks. */
  @JSExport
  public static double micros(int workload, int count) {
    Rollbacks<?, ?> rollbacks = WORKLOADS.get(workload);
    long startNanos = System.nanoTime();
    for (int done = 0; done < count; done++) {
      rollbacks.rollBack();
    }
    return (System.nanoTime() - startNanos) / 1e3 / count;
  }

  /** Returns the hash of where the last rollback ended. */
  @JSExport
  public static int hash(int workload) {
    return WORKLOADS.get(workload).hash();
  }

  private int hash() {
    return game.stateCodec().hash(current);
  }

  private void rollBack() {
    game.stateCodec().copyInto(confirmed, current);
    stepper.runQuietly(current, confirmed.tick() + TICKS - 1);
    game.stateCodec().copyInto(current, previous);
    stepper.runQuietly(current, confirmed.tick() + TICKS);
  }
}
