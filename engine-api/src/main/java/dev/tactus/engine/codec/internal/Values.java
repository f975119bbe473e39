package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.rng.Arc4Random;
import org.jspecify.annotations.Nullable;

/** The checks and the hashing that generated codecs share. */
public final class Values {
  /** How often a type may nest within itself. A browser's stack has room for this. */
  public static final int MAX_DEPTH = 200;

  /** Copying it is far cheaper than seeding a generator that is about to be overwritten. */
  private static final Arc4Random BLANK = new Arc4Random("");

  private Values() {}

  /** Folds {@code value} into {@code hash}. A change in either one alone changes the result. */
  public static int mix(int hash, int value) {
    return (Integer.rotateLeft(hash, 13) ^ value) * 0x9E3779B1;
  }

  public static int hash(long value) {
    return mix(mix(1, (int) (value >> 32)), (int) value);
  }

  /** Returns what to throw at a value without a tree form. {@code field} is null in a state. */
  public static RuntimeException refusal(@Nullable String field, String problem) {
    return field == null ? NotATree.INSTANCE : new UnsupportedState(field, problem);
  }

  /** Returns {@code field}, unless a value without a tree form is no error on this walk. */
  public static @Nullable String nameIfNamed(@Nullable String holder, String field) {
    return holder == null ? null : field;
  }

  public static Object present(@Nullable Object value, @Nullable String field) {
    if (value == null) {
      throw refusal(field, "holds null. Give it a value, or mark it @Nullable.");
    }
    return value;
  }

  /** Returns what to throw at a value that is not of the very class that its field declares. */
  public static RuntimeException misfit(@Nullable Object value, @Nullable String field) {
    present(value, field);
    return refusal(field, "holds a subclass of its type, which a copy would lose. Seal the type.");
  }

  /** Returns {@code value} as an array. A state's must be of the class that a copy would have. */
  public static Object[] array(@Nullable Object value, Class<?> type, @Nullable String field) {
    Object array = present(value, field);
    if (field == null && array.getClass() != type) {
      throw NotATree.INSTANCE;
    }
    return (Object[]) array;
  }

  public static @Nullable Object cast(@Nullable Object value, Class<?> type) {
    if (value != null && !type.isInstance(value)) {
      throw new MalformedData("A field of " + type.getName() + " holds " + value.getClass());
    }
    return value;
  }

  public static int deeper(int depth, @Nullable String field) {
    if (depth >= MAX_DEPTH) {
      throw refusal(field, "is in a cycle, or nests over " + MAX_DEPTH + " deep.");
    }
    return depth + 1;
  }

  /** Turns whatever a read threw, a record's constructor included, into the one exception. */
  public static MalformedData malformed(RuntimeException cause) {
    return cause instanceof MalformedData known
        ? known
        : new MalformedData("The data holds an impossible value: " + cause.getMessage(), cause);
  }

  public static Arc4Random readRandom(ByteReader in) {
    byte[] state = new byte[Arc4Random.STATE_BYTES];
    in.readAll(state);
    var random = new Arc4Random(BLANK);
    random.restore(state);
    return random;
  }
}
