package dev.tactus.wasm.internal.shim;

import java.math.BigInteger;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Takes the calls that the JDK's own classes make of what a page lacks. A receiver comes first, as
 * an Object.
 */
public final class JdkInternals {
  private static final String LANG_ACCESS = "jdk/internal/access/JavaLangAccess";
  private static final String DIGITS = "jdk/internal/util/DecimalDigits";

  private JdkInternals() {}

  /** Returns what is thrown in place of code that a page cannot hold. */
  public static RuntimeException unsupported() {
    return new UnsupportedOperationException("Browsers lack this part of the JDK");
  }

  @Of(LANG_ACCESS)
  public static Enum<?> @Nullable [] getEnumConstantsShared(Object access, Class<?> type) {
    return (Enum<?>[]) type.getEnumConstants();
  }

  @Of(LANG_ACCESS)
  public static String join(
      Object access, String prefix, String suffix, String delimiter, String[] items, int size) {
    var text = new StringBuilder(prefix);
    for (int at = 0; at < size; at++) {
      text.append(at == 0 ? "" : delimiter).append(items[at]);
    }
    return text.append(suffix).toString();
  }

  @Of(LANG_ACCESS)
  public static String uncheckedNewStringNoRepl(Object access, byte[] ascii, Charset unused) {
    return WordsShim.getAscii(ascii, 0, ascii.length);
  }

  @Of(DIGITS)
  public static int stringSize(int value) {
    return Integer.toString(value).length();
  }

  /** Writes the digits so that they end at {@code end}, and returns where they begin. */
  @Of(DIGITS)
  public static int getChars(long value, int end, char[] to) {
    String digits = Long.toString(value);
    digits.getChars(0, digits.length(), to, end - digits.length());
    return end - digits.length();
  }

  @Of(DIGITS)
  public static int uncheckedGetCharsLatin1(int value, int end, byte[] to) {
    String digits = Integer.toString(value);
    for (int at = 0; at < digits.length(); at++) {
      to[end - digits.length() + at] = (byte) digits.charAt(at);
    }
    return end - digits.length();
  }

  @Of(DIGITS)
  public static void uncheckedPutPairLatin1(byte[] to, int at, int value) {
    to[at] = (byte) ('0' + value / 10);
    to[at + 1] = (byte) ('0' + value % 10);
  }

  /** Gives the product at once, in place of a task that {@link #join} would wait for. */
  @Of("java/math/BigInteger$RecursiveOp")
  public static Object multiply(BigInteger a, BigInteger b, boolean parallel, int depth) {
    return a.multiply(b);
  }

  @Of("java/math/BigInteger$RecursiveOp")
  public static Object square(BigInteger a, boolean parallel, int depth) {
    return a.multiply(a);
  }

  @Of("java/util/concurrent/RecursiveTask")
  public static Object join(Object result) {
    return result;
  }

  /** Leaves the items to the caller's own loop, but for the two types whose callers have none. */
  @Of("jdk/internal/util/ArraysSupport")
  public static int vectorizedMismatch(
      Object a, long aFrom, Object b, long bFrom, int length, int scale) {
    if (!(a instanceof long[] || a instanceof double[])) {
      return ~length;
    }
    for (int at = 0; at < length; at++) {
      if (bits(a, (int) aFrom + at) != bits(b, (int) bFrom + at)) {
        return at;
      }
    }
    return ~0;
  }

  private static long bits(Object array, int at) {
    return array instanceof long[] longs
        ? longs[at]
        : Double.doubleToLongBits(((double[]) array)[at]);
  }

  /** The JDK's own brings 2 KB of code for its message. */
  @Of("java/util/Objects")
  public static int checkIndex(int index, int length) {
    if (index < 0 || index >= length) {
      throw outOfBounds(index, length);
    }
    return index;
  }

  private static IndexOutOfBoundsException outOfBounds(int index, int length) {
    return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
  }

  /** Only speeds up keys whose hashes collide, and needs reflection. */
  @Of("java/util/HashMap")
  public static @Nullable Class<?> comparableClassFor(Object key) {
    return key instanceof String ? String.class : null;
  }

  /** Fills in the message of an exception, without the 20 KB of a formatter. */
  @Of("java/lang/String")
  public static String format(String pattern, Object[] arguments) {
    var text = new StringBuilder();
    int used = 0;
    for (int at = 0; at < pattern.length(); at++) {
      if (pattern.charAt(at) == '%' && used < arguments.length) {
        text.append(arguments[used++]);
        at++;
      } else {
        text.append(pattern.charAt(at));
      }
    }
    return text.toString();
  }
}
