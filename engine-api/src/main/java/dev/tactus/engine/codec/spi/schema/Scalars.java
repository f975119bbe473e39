package dev.tactus.engine.codec.spi.schema;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.rng.Arc4Random;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the leaves of a JSON tree. A number that would not survive is refused. */
public final class Scalars {
  private Scalars() {}

  public static void write(ByteWriter out, Kind kind, @Nullable Object node, Path path) {
    switch (kind) {
      case BOOLEAN -> out.writeBoolean(as(Boolean.class, "true or false", node, path));
      case BYTE -> out.writeByte((int) whole(Byte.MAX_VALUE, node, path));
      case SHORT -> out.writeInt((int) whole(Short.MAX_VALUE, node, path));
      case INT, PLAYER -> out.writeInt((int) whole(Integer.MAX_VALUE, node, path));
      case LONG -> out.writeLong(whole(Long.MAX_VALUE, node, path));
      case FLOAT -> out.writeFloat((float) real(Float.MAX_VALUE, node, path));
      case DOUBLE -> out.writeDouble(real(Double.MAX_VALUE, node, path));
      case STRING -> out.writeString(as(String.class, "a string", node, path));
      case CHAR -> {
        if (!(node instanceof String text && text.length() == 1)) {
          throw expected("one character", node, path);
        }
        out.writeUnsigned(text.charAt(0));
      }
      case RANDOM -> out.writeAll(random(node, path));
      default -> throw new MalformedData("The schema has an open type in a tree");
    }
  }

  /** Returns the leaf that the key of a JSON object stands for. */
  public static Object key(Kind kind, String key) {
    if (kind == Kind.STRING || kind == Kind.CHAR || kind == Kind.ENUM) {
      return key;
    }
    try {
      return Long.parseLong(key);
    } catch (NumberFormatException e) {
      return key;
    }
  }

  private static <T> T as(Class<T> type, String what, @Nullable Object node, Path path) {
    if (node == null || !type.isInstance(node)) {
      throw expected(what, node, path);
    }
    return type.cast(node);
  }

  private static long whole(long max, @Nullable Object node, Path path) {
    if (node instanceof Number number && isWhole(number)) {
      long value = number.longValue();
      if (value <= max && value >= -max - 1) {
        return value;
      }
    }
    throw expected("a whole number from " + (-max - 1) + " to " + max, node, path);
  }

  private static boolean isWhole(Number number) {
    return number instanceof Integer
        || number instanceof Long
        || (Double.isFinite(number.doubleValue())
            && new BigDecimal(number.toString()).compareTo(BigDecimal.valueOf(number.longValue()))
                == 0);
  }

  private static double real(double max, @Nullable Object node, Path path) {
    // JSON has no such numbers, so Jackson writes them as strings.
    if (node instanceof String text && List.of("NaN", "Infinity", "-Infinity").contains(text)) {
      return Double.parseDouble(text);
    }
    double value = as(Number.class, "a number", node, path).doubleValue();
    if (Double.isFinite(value) && Double.isInfinite((float) value) && max < Double.MAX_VALUE) {
      throw expected("a number that fits a float", node, path);
    }
    return value;
  }

  private static byte[] random(@Nullable Object node, Path path) {
    try {
      byte[] state = Base64.getDecoder().decode(as(String.class, "a string", node, path));
      new Arc4Random("").restore(state);
      return state;
    } catch (IllegalArgumentException e) {
      throw new MalformedData(path + " is no generator's state", e);
    }
  }

  public static MalformedData expected(String what, @Nullable Object node, Path path) {
    return new MalformedData(path + " must be " + what + ", not " + Tree.describe(node));
  }
}
