package dev.tactus.benchmarks.micro;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.ArenaCodec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A full arena, with hand-written code as one more peer. */
public class ArenaBenchmark extends CodecBenchmark<Arena> {
  @Param({"200", "2000"})
  public int entities;

  private PlainArena plain = new PlainArena();
  private PlainArena target = new PlainArena();

  @Setup
  public void setUp() {
    Arena arena = Arenas.full(entities);
    plain = PlainArena.of(arena);
    target = PlainArena.of(arena);
    prepare(ArenaCodec.INSTANCE, arena, plain, PlainArena.TYPES);
  }

  @Benchmark
  public Object copyByHand() {
    return target.copyFrom(plain);
  }

  @Benchmark
  public int hashByHand() {
    return plain.hash();
  }

  @Benchmark
  public Object snapshotByHand() {
    return PlainArena.fromBytes(plain.toBytes());
  }
}
