package dev.tactus.wasm.internal.shim;

import java.util.Objects;

/**
 * Tests of arguments that the JDK makes and TeaVM does not. Each runs before every call of a method
 * with its name, and takes the receiver and as many of the leading arguments as it needs.
 */
public final class ArgumentChecks {
  private static final String BUILDER = "java/lang/StringBuilder";

  private ArgumentChecks() {}

  /** Also makes TeaVM evaluate the arguments in order, as it otherwise takes the target's first. */
  @Of("java/lang/System")
  public static void arraycopy(Object source, int from, Object target, int to, int length) {
    if (source == null || target == null) {
      throw new NullPointerException();
    } else if ((from | to | length | (from + length) | (to + length)) < 0) {
      throw new ArrayIndexOutOfBoundsException();
    } else if (source != target && source.getClass() != target.getClass()) {
      requireItemsFit(source, from, target, to, length);
    }
  }

  private static void requireItemsFit(Object source, int from, Object target, int to, int length) {
    if (!(source instanceof Object[] items) || !(target instanceof Object[] slots)) {
      throw new ArrayStoreException();
    } else if (from + length <= items.length && to + length <= slots.length) {
      for (int at = 0; at < length; at++) {
        if (!ArrayChecks.fits(slots.getClass().getComponentType(), items[from + at])) {
          System.arraycopy(items, from, slots, to, at);
          throw new ArrayStoreException();
        }
      }
    }
  }

  @Of("java/lang/Integer")
  public static void divideUnsigned(int dividend, int divisor) {
    divideUnsigned((long) dividend, (long) divisor);
  }

  @Of("java/lang/Long")
  public static void divideUnsigned(long dividend, long divisor) {
    if (divisor == 0) {
      throw new ArithmeticException("/ by zero");
    }
  }

  @Of("java/lang/Integer")
  public static void remainderUnsigned(int dividend, int divisor) {
    divideUnsigned(dividend, divisor);
  }

  @Of("java/lang/Long")
  public static void remainderUnsigned(long dividend, long divisor) {
    divideUnsigned(dividend, divisor);
  }

  @Of("java/lang/String")
  public static void substring(String self, int from) {
    requireBelow(from, self.length() + 1);
  }

  @Of(BUILDER)
  public static void insert(StringBuilder self, int at) {
    requireBelow(at, self.length() + 1);
  }

  @Of(BUILDER)
  public static void setCharAt(StringBuilder self, int at) {
    requireBelow(at, self.length());
  }

  /** Also pads the text, which TeaVM leaves to chance. */
  @Of(BUILDER)
  public static void setLength(StringBuilder self, int length) {
    requireBelow(length, Integer.MAX_VALUE);
    while (self.length() < length) {
      self.append('\0');
    }
  }

  @Of(BUILDER)
  public static void appendCodePoint(StringBuilder self, int codePoint) {
    Objects.requireNonNull(self);
    if (!Character.isValidCodePoint(codePoint)) {
      throw new IllegalArgumentException("Not a code point: " + codePoint);
    }
  }

  /** Stands in for {@link Objects#checkFromIndexSize} inside a string. */
  public static int checkFromIndexSize(int from, int size, int length) {
    requireBelow(from, length + 1);
    requireBelow(size, length - from + 1);
    return from;
  }

  private static void requireBelow(int index, int limit) {
    if (index < 0 || index >= limit) {
      throw new StringIndexOutOfBoundsException(index);
    }
  }
}
