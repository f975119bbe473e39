package dev.tactus.benchmarks.micro;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** States made of maps, strings, sealed types and arrays. */
public class WideBenchmark extends CodecBenchmark<WideState> {
  @Param public WideState.Form form = WideState.Form.ENTITIES;

  @Param({"1000", "100000"})
  public int size;

  @Setup
  public void setUp() {
    WideState state = WideState.of(form, size);
    prepare(WideStateCodec.INSTANCE, state, state, WideState.TYPES);
  }
}
