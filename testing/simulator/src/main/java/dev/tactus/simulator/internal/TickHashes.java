package dev.tactus.simulator.internal;

import java.util.Arrays;
import java.util.BitSet;

/** A state's hash at some of a match's ticks. */
final class TickHashes {
  private final BitSet known = new BitSet();
  private int[] hashes = new int[256];

  void put(int tick, int hash) {
    if (tick >= hashes.length) {
      hashes = Arrays.copyOf(hashes, 2 * tick);
    }
    known.set(tick);
    hashes[tick] = hash;
  }

  boolean contradicts(int tick, int hash) {
    return known.get(tick) && hashes[tick] != hash;
  }

  /** Returns the first known tick from {@code tick} on, or -1. */
  int nextKnown(int tick) {
    return known.nextSetBit(tick);
  }
}
