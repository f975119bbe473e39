package dev.tactus.rng;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A seeded random generator that gives the same numbers on every platform, and the same as the
 * JavaScript library seedrandom for the same seed.
 *
 * <p><b>Not for secrets.</b> ARC4 is a broken cipher, and every client holds a copy of the
 * generator and can foresee its numbers. Shuffle hidden cards in a referee.
 */
public final class Arc4Random {
  /** The length of what {@link #save} returns. */
  public static final int STATE_BYTES = 258;

  private static final int SIZE = 256;
  private static final int MASK = SIZE - 1;

  private final byte[] box = new byte[SIZE];
  private int i;
  private int j;

  /** Starts the sequence that belongs to {@code seed}. */
  public Arc4Random(String seed) {
    this(keyOf(seed));
    // The first bytes of an ARC4 stream are biased.
    for (int dropped = 0; dropped < SIZE; dropped++) {
      nextByte();
    }
  }

  /** Starts as a copy of {@code other}. */
  public Arc4Random(Arc4Random other) {
    copyFrom(other);
  }

  /** Plain ARC4, with nothing dropped. */
  Arc4Random(byte[] key) {
    for (int at = 0; at < SIZE; at++) {
      box[at] = (byte) at;
    }
    for (int at = 0, other = 0; at < SIZE; at++) {
      byte held = box[at];
      other = (other + held + key[at % key.length]) & MASK;
      box[at] = box[other];
      box[other] = held;
    }
  }

  private static byte[] keyOf(String seed) {
    byte[] key = new byte[Math.max(1, Math.min(SIZE, seed.length()))];
    int smear = 0;
    for (int at = 0; at < seed.length(); at++) {
      smear ^= (key[at & MASK] & MASK) * 19;
      key[at & MASK] = (byte) (smear + seed.charAt(at));
    }
    return key;
  }

  int nextByte() {
    i = (i + 1) & MASK;
    byte first = box[i];
    j = (j + first) & MASK;
    byte second = box[j];
    box[i] = second;
    box[j] = first;
    return box[(first + second) & MASK] & MASK;
  }

  private long nextBytes(int count) {
    long value = 0;
    for (int taken = 0; taken < count; taken++) {
      value = value << 8 | nextByte();
    }
    return value;
  }

  /** Returns any {@code int}. */
  public int nextInt() {
    return (int) nextBytes(4);
  }

  /** Returns a number from 0 up to but not including {@code bound}, each equally likely. */
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  /** Returns a number from {@code origin} up to but not including {@code bound}, without bias. */
  public int nextInt(int origin, int bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("No number is at least " + origin + " and below " + bound);
    }
    long span = (long) bound - origin;
    // Draws in the last, partial multiple of the span would favour low results.
    long fairLimit = (1L << 32) / span * span;
    long draw;
    do {
      draw = nextBytes(4);
    } while (draw >= fairLimit);
    return (int) (origin + draw % span);
  }

  /** Returns any {@code long}. */
  public long nextLong() {
    return nextBytes(8);
  }

  /** Returns true or false, each equally likely. */
  public boolean nextBoolean() {
    return nextByte() >= SIZE / 2;
  }

  /** Returns a number from 0 up to but not including 1, with every bit of its mantissa random. */
  public double nextDouble() {
    long numerator = nextBytes(6);
    double denominator = 0x1p48;
    while (numerator < 1L << 52) {
      numerator = numerator << 8 | nextByte();
      denominator *= SIZE;
    }
    // Cutting the spare bits, instead of rounding them, keeps the result below 1.
    while (numerator >= 1L << 53) {
      numerator >>= 1;
      denominator /= 2;
    }
    return (double) numerator / denominator;
  }

  /** Returns a number from {@code origin} up to but not including {@code bound}. */
  public double nextDouble(double origin, double bound) {
    if (!(origin < bound) || Double.isInfinite(bound - origin)) {
      throw new IllegalArgumentException("The origin must be below the bound, and both finite");
    }
    double value;
    do {
      value = origin + nextDouble() * (bound - origin);
    } while (value >= bound);
    return value;
  }

  /** Puts {@code items} in a random order, each order equally likely. */
  public <T> void shuffle(List<T> items) {
    for (int last = items.size() - 1; last > 0; last--) {
      items.set(last, items.set(nextInt(last + 1), items.get(last)));
    }
  }

  /** Returns one of {@code items}, each equally likely. */
  public <T> T pick(List<T> items) {
    if (items.isEmpty()) {
      throw new IllegalArgumentException("Cannot pick from an empty list");
    }
    return items.get(nextInt(items.size()));
  }

  /** Makes this generator continue as {@code other} would. */
  public void copyFrom(Arc4Random other) {
    System.arraycopy(other.box, 0, box, 0, SIZE);
    i = other.i;
    j = other.j;
  }

  /** Returns the generator's whole state, for {@link #restore}. */
  public byte[] save() {
    byte[] state = Arrays.copyOf(box, STATE_BYTES);
    state[SIZE] = (byte) i;
    state[SIZE + 1] = (byte) j;
    return state;
  }

  /**
   * Continues from a state that {@link #save} returned.
   *
   * @throws IllegalArgumentException if no generator can be in that state
   */
  public void restore(byte[] state) {
    if (state.length != STATE_BYTES) {
      throw new IllegalArgumentException(
          "A generator's state has " + STATE_BYTES + " bytes, not " + state.length);
    }
    // A box with repeats can give zeros for ever, and nextDouble would never return.
    boolean[] seen = new boolean[SIZE];
    for (int at = 0; at < SIZE; at++) {
      if (seen[state[at] & MASK]) {
        throw new IllegalArgumentException("A generator's state holds each byte value once");
      }
      seen[state[at] & MASK] = true;
    }
    System.arraycopy(state, 0, box, 0, SIZE);
    i = state[SIZE] & MASK;
    j = state[SIZE + 1] & MASK;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arc4Random that
        && i == that.i
        && j == that.j
        && Arrays.equals(box, that.box);
  }

  /** Hashes the whole state, alike on every platform. */
  @Override
  public int hashCode() {
    int hash = i << 8 | j;
    // Four bytes to each multiplication, since each must wait for the one before it.
    for (int at = 0; at < SIZE; at += 4) {
      int word =
          (box[at] & MASK)
              | (box[at + 1] & MASK) << 8
              | (box[at + 2] & MASK) << 16
              | box[at + 3] << 24;
      hash = Integer.rotateLeft((hash + word) * 0x9E3779B1, 13);
    }
    return hash;
  }
}
