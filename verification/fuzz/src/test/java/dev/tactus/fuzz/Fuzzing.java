package dev.tactus.fuzz;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Runs one of several decoders, which an input's first byte picks. */
final class Fuzzing {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final long BASE_BYTES = 8 << 20;

  /** Above what zlib can expand a byte to, and what a JSON tree costs for one. */
  private static final long BYTES_PER_INPUT_BYTE = 4096;

  private Fuzzing() {}

  /** Returns the input that gives {@code bytes} to the decoder at {@code index}. */
  static byte[] input(int index, byte[] bytes) {
    byte[] input = new byte[bytes.length + 1];
    input[0] = (byte) index;
    System.arraycopy(bytes, 0, input, 1, bytes.length);
    return input;
  }

  /** Fails if the decoder throws anything but {@code refusal}, or allocates out of proportion. */
  static void run(
      List<Consumer<byte[]>> decoders, Class<? extends RuntimeException> refusal, byte[] input) {
    if (input.length == 0) {
      return;
    }
    Consumer<byte[]> decoder = decoders.get(Math.floorMod(input[0], decoders.size()));
    byte[] bytes = Arrays.copyOfRange(input, 1, input.length);
    long limit = BASE_BYTES + BYTES_PER_INPUT_BYTE * bytes.length;
    long firstRun = allocation(decoder, refusal, bytes);
    // That may have paid for loading and instrumenting classes.
    if (firstRun > limit && allocation(decoder, refusal, bytes) > limit) {
      throw new AssertionError(bytes.length + " bytes made a decoder allocate over " + limit);
    }
  }

  private static long allocation(
      Consumer<byte[]> decoder, Class<? extends RuntimeException> refusal, byte[] bytes) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    try {
      decoder.accept(bytes);
    } catch (RuntimeException thrown) {
      if (!refusal.isInstance(thrown)) {
        throw thrown;
      }
    }
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }
}
