package dev.tactus.benchmarks.micro;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.client.ClientStatus;
import dev.tactus.core.spi.Stepper;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.SnakeGame;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MicroBenchmarksTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static long bytesFor(Runnable action) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    action.run();
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }

  /** The least of several rollbacks, because the JVM allocates when it first links a method. */
  private static long bytesForARollback(RollbackRig<?, ?> rig, LongSupplier allowance) {
    int rounds = RollbackRig.TICKS_AHEAD - 1;
    int rollbacksBefore = rig.client().status().rollbacks();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < rounds; round++) {
      rig.receiveFrame();
      least = Math.min(least, bytesFor(rig::predict) - allowance.getAsLong());
    }
    ClientStatus status = rig.client().status();
    assertThat(status.rollbacks() - rollbacksBefore).isEqualTo(rounds);
    assertThat(status.predictedTick() - status.confirmedTick()).isEqualTo(8);
    return least;
  }

  @Test
  void aRollbackOfEightTicksWithAnInputAllocatesNothing() {
    RollbackRig<Arena, Turn> rig = Arenas.rig(200);
    rig.client().send(Turn.LEFT);

    assertThat(bytesForARollback(rig, () -> 0)).isZero();
    assertThat(rig.predict().current().runners.get(0).heading).isEqualTo(Turn.LEFT);
  }

  @Test
  void aRollbackOfSnakeAllocatesOnlyWhatItsRulesCreate() {
    var rig = new RollbackRig<>(SnakeGame.GAME, new Move.Respawn());
    var stepper = new Stepper<>(SnakeGame.GAME);
    LongSupplier rulesAlone =
        () -> {
          Field field = rig.client().confirmedState();
          return bytesFor(() -> stepper.runQuietly(field, field.tick() + RollbackRig.TICKS_AHEAD));
        };

    assertThat(bytesForARollback(rig, rulesAlone)).isNotPositive();
    // Handing the list itself to a library would count as sharing, and slow the benchmarks' codec.
    assertThat(rig.predict().current().snakes.stream().filter(snake -> snake.alive))
        .hasSizeGreaterThan(4);
  }

  @Test
  void theHandWrittenArenaPlaysTheSameGame() {
    RollbackRig<Arena, Turn> rig = Arenas.rig(200);
    PlainArena plain = PlainArena.of(rig.client().confirmedState());
    plain.turn(1, Turn.UP);
    for (int tick = 0; tick < 600; tick++) {
      rig.receiveFrame();
      plain.step();
    }

    assertThat(PlainArena.fromBytes(plain.toBytes()).toBytes())
        .isEqualTo(PlainArena.of(rig.client().confirmedState()).toBytes());
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 2000})
  void aSnapshotIsNoLargerThanForys(int entities) {
    PlainArena plain = PlainArena.of(Arenas.full(entities));
    var peers = new Peers(PlainArena.TYPES);

    assertThat(PlainArenaCodec.INSTANCE.toBytes(plain).length)
        .isLessThanOrEqualTo(peers.foryBytes(plain).length);
  }
}
