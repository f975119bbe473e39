package dev.tactus.benchmarks.micro;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.Turn;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One confirmed tick, and then a rollback of eight. The client also decodes the frame and keeps a
 * second state to interpolate from; the hand-written code does neither.
 */
@SuppressWarnings("NullAway.Init")
@Fork(value = 5, jvmArgsAppend = "-Xmx1g") // The JIT does a third better in some runs than others.
public class RollbackBenchmark extends Measured {
  @Param({"200", "2000"})
  public int entities;

  private RollbackRig<Arena, Turn> rig;
  private PlainArena confirmed;
  private PlainArena predicted;

  @Setup
  public void setUp() {
    rig = Arenas.rig(entities);
    confirmed = PlainArena.of(Arenas.full(entities));
    predicted = PlainArena.of(Arenas.full(entities));
  }

  @Benchmark
  public Object rollbackTactus() {
    rig.receiveFrame();
    return rig.predict();
  }

  @Benchmark
  public Object rollbackByHand() {
    confirmed.turn(1, Turn.UP);
    confirmed.step();
    predicted.copyFrom(confirmed);
    for (int tick = 0; tick < RollbackRig.TICKS_AHEAD; tick++) {
      predicted.step();
    }
    return predicted;
  }
}
