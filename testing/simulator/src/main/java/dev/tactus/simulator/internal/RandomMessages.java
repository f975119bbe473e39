package dev.tactus.simulator.internal;

import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.spi.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Finds messages of any game by reading random bytes, as a careless or lying client would send. */
final class RandomMessages {
  private static final int WANTED = 48;
  private static final int MAX_ATTEMPTS = 500;

  private RandomMessages() {}

  static <I> List<I> of(@Nullable Codec<I> codec, SplittableRandom random) {
    List<I> inputs = new ArrayList<>();
    if (codec == null) {
      return inputs;
    }
    byte[] bytes = new byte[96];
    for (int attempt = 0; attempt < MAX_ATTEMPTS && inputs.size() < WANTED; attempt++) {
      // Small bytes make the small numbers, short lists and first variants that rules accept.
      int bound = 2 << random.nextInt(7);
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = (byte) random.nextInt(at == 0 ? Math.min(bound, 8) : bound);
      }
      try {
        inputs.add(codec.read(new ByteReader(bytes)));
      } catch (RuntimeException noInput) {
        // Most byte strings are none, and the next may be.
      }
    }
    return inputs;
  }
}
