package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.rng.Arc4Random;
import org.jspecify.annotations.Nullable;

/** The checks and the hashing that generated codecs share. */
public final class Values {
  /** How often a type may nest within itself. A browser's stack has room for this. */
  public static final int MAX_DEPTH = 200;

  private Values() {}

  /** Folds {@code value} into {@code hash}. A change in either one alone changes the result. */
  public static int mix(int hash, int value) {
    return (Integer.rotateLeft(hash, 13) ^ value) * 0x9E3779B1;
  }

  public static int hash(long value) {
    return mix(mix(1, (int) (value >> 32)), (int) value);
  }

  public static <T> T present(@Nullable T value, String field) {
    if (value == null) {
      throw new UnsupportedState(field, "holds null. Give it a value, or mark it @Nullable.");
    }
    return value;
  }

  public static void exactly(Class<?> type, Object value, String field) {
    if (value.getClass() != type) {
      throw new UnsupportedState(
          field, "holds a subclass of its type, which a copy would lose. Use a sealed type.");
    }
  }

  public static int deeper(int depth, String field) {
    if (depth >= MAX_DEPTH) {
      throw new UnsupportedState(
          field, "is in a cycle, or nests over " + MAX_DEPTH + " deep. Refer to entities by id.");
    }
    return depth + 1;
  }

  /** Checks that a copy or a read could use the object that a final field holds. */
  @SuppressWarnings("ReferenceEquality")
  public static void kept(Object result, Object held, String field) {
    if (result != held) {
      throw new UnsupportedState(
          field, "is final, but what it holds cannot take another state's contents. Remove final.");
    }
  }

  /** Turns whatever a read threw, a record's constructor included, into the one exception. */
  public static MalformedData malformed(RuntimeException cause) {
    return cause instanceof MalformedData known
        ? known
        : new MalformedData("The data holds an impossible value: " + cause.getMessage(), cause);
  }

  public static void writeRandom(ByteWriter out, Arc4Random random, String field) {
    out.noteMutable(random, field);
    out.writeAll(random.save());
  }

  public static Arc4Random readRandom(ByteReader in, @Nullable Arc4Random into) {
    byte[] state = new byte[Arc4Random.STATE_BYTES];
    in.readAll(state);
    Arc4Random random = into != null ? into : new Arc4Random("");
    random.restore(state);
    return random;
  }

  public static Arc4Random copyRandom(Arc4Random from, @Nullable Arc4Random into) {
    Arc4Random random = into != null ? into : new Arc4Random("");
    random.copyFrom(from);
    return random;
  }
}
