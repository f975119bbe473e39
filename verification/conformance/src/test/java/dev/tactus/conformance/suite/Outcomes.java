package dev.tactus.conformance.suite;

import java.lang.reflect.Array;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Spells out a result in ASCII, with every bit of its numbers and the order of its items. */
final class Outcomes {
  private Outcomes() {}

  static String describe(Object value) {
    var text = new StringBuilder();
    describe(value, text);
    return text.toString();
  }

  static String hash(String text, int length) {
    int hash = 0x811C9DC5;
    for (int at = 0; at < text.length(); at++) {
      hash = (hash ^ text.charAt(at)) * 0x01000193;
      hash ^= hash >>> 15;
    }
    char[] digits = new char[length];
    for (int at = 0; at < length; at++) {
      digits[at] = (char) ('0' + ((hash >>> (6 * at)) & 63));
    }
    return new String(digits);
  }

  private static void describe(Object value, StringBuilder text) {
    if (value instanceof Double number) {
      text.append('d').append(Long.toHexString(Double.doubleToLongBits(number)));
    } else if (value instanceof Float number) {
      text.append('f').append(Integer.toHexString(Float.floatToIntBits(number)));
    } else if (value instanceof Map<?, ?> map) {
      describe(map.entrySet(), text);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      describe(new Object[] {entry.getKey(), entry.getValue()}, text);
    } else if (value instanceof Optional<?> optional) {
      describe(optional.orElse(null), text);
    } else if (value instanceof OptionalInt optional) {
      describe(optional.isPresent() ? optional.getAsInt() : null, text);
    } else if (value instanceof OptionalLong optional) {
      describe(optional.isPresent() ? optional.getAsLong() : null, text);
    } else if (value instanceof OptionalDouble optional) {
      describe(optional.isPresent() ? optional.getAsDouble() : null, text);
    } else if (value instanceof Iterable<?> items) {
      describe(items.iterator(), text);
    } else if (value instanceof Iterator<?> items) {
      text.append('[');
      while (items.hasNext()) {
        describe(items.next(), text);
        text.append(' ');
      }
      text.append(']');
    } else if (value != null && value.getClass().isArray()) {
      text.append('[');
      for (int at = 0; at < Array.getLength(value); at++) {
        describe(item(value, at), text);
        text.append(' ');
      }
      text.append(']');
    } else {
      for (char unit : String.valueOf(value).toCharArray()) {
        text.append(unit >= ' ' && unit <= '~' ? "" + unit : "<" + Integer.toHexString(unit) + ">");
      }
    }
  }

  private static Object item(Object array, int index) {
    if (array instanceof int[] items) {
      return items[index];
    } else if (array instanceof long[] items) {
      return items[index];
    } else if (array instanceof double[] items) {
      return items[index];
    } else if (array instanceof float[] items) {
      return items[index];
    } else if (array instanceof byte[] items) {
      return items[index];
    } else if (array instanceof short[] items) {
      return items[index];
    } else if (array instanceof char[] items) {
      return items[index];
    } else if (array instanceof boolean[] items) {
      return items[index];
    }
    return ((Object[]) array)[index];
  }
}
