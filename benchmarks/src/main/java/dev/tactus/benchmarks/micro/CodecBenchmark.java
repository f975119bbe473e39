package dev.tactus.benchmarks.micro;

import dev.tactus.engine.codec.Codec;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** Copy, hash and snapshot (a write and a read) of one state, by Tactus and by its peers. */
@SuppressWarnings("NullAway.Init")
public abstract class CodecBenchmark<S> extends Measured {
  private Codec<S> codec;
  private S state;
  private S target;
  private Peers peers;
  private Object plain;

  /** {@code forPeers} has the contents of {@code measured}, in the classes {@code types}. */
  final void prepare(Codec<S> generated, S measured, Object forPeers, List<Class<?>> types) {
    codec = generated;
    state = measured;
    target = codec.copyInto(state, null);
    plain = forPeers;
    peers = new Peers(types);
  }

  @Benchmark
  public Object copyTactus() {
    return codec.copyInto(state, target);
  }

  @Benchmark
  public Object copyFory() {
    return peers.fory.copy(plain);
  }

  @Benchmark
  public Object copyKryo() {
    return peers.kryo.copy(plain);
  }

  @Benchmark
  public int hashTactus() {
    return codec.hash(state);
  }

  @Benchmark
  public Object snapshotTactus() {
    return codec.fromBytes(codec.toBytes(state));
  }

  @Benchmark
  public Object snapshotFory() {
    return peers.foryRoundTrip(plain);
  }

  @Benchmark
  public Object snapshotKryo() {
    return peers.kryoRoundTrip(plain);
  }
}
