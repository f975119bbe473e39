package dev.tactus.wasm.internal.shim;

/** Java's operators, for the operands on which TeaVM's trap or give another result. */
public final class Operators {
  private static final int FRACTION_BITS = 52;

  private Operators() {}

  /** Returns {@code a / b}. */
  public static int divide(int a, int b) {
    if (b == 0) {
      throw divisionByZero();
    }
    return b == -1 ? -a : a / b;
  }

  /** Returns {@code a / b}. */
  public static long divide(long a, long b) {
    if (b == 0) {
      throw divisionByZero();
    }
    return b == -1 ? -a : a / b;
  }

  /** Returns {@code a % b}. */
  public static int remainder(int a, int b) {
    // Not a % b: TeaVM takes that to be harmless, and moves it out of loops, ahead of any check.
    return a - divide(a, b) * b;
  }

  /** Returns {@code a % b}. */
  public static long remainder(long a, long b) {
    return a - divide(a, b) * b;
  }

  /** Returns {@code a % b}. */
  public static float remainder(float a, float b) {
    return (float) remainder((double) a, (double) b);
  }

  /** Returns {@code a % b}, which is always exact, by long division of the significands. */
  public static double remainder(double a, double b) {
    if (!Double.isFinite(a) || Double.isNaN(b) || b == 0) {
      return Double.NaN;
    }
    if (Math.abs(a) < Math.abs(b)) {
      return a;
    }
    long divisor = significand(b);
    long rest = remainder(significand(a), divisor);
    // Ten more bits at a time keep the dividend below 2^63.
    for (int shift = exponent(a) - exponent(b); shift > 0; shift -= 10) {
      rest = remainder(rest << Math.min(shift, 10), divisor);
    }
    double unit = Math.abs(b) / (double) divisor;
    double magnitude = (double) rest * unit;
    return a < 0 ? negate(magnitude) : magnitude;
  }

  /** Returns {@code -a}. TeaVM computes {@code 0 - a}, which is wrong for zero. */
  public static double negate(double a) {
    return a * -1.0;
  }

  /** Returns {@code -a}. */
  public static float negate(float a) {
    return a * -1.0f;
  }

  /** Throws what {@code new int[size]} throws. */
  public static void checkArraySize(int size) {
    if (size < 0) {
      throw new NegativeArraySizeException();
    }
  }

  /** Returns {@code value}, of which the compiler then knows nothing. */
  public static Object asObject(Object value) {
    return value;
  }

  private static ArithmeticException divisionByZero() {
    return new ArithmeticException("/ by zero");
  }

  // Subnormal numbers share the scale of the smallest normal one.
  private static int exponent(double value) {
    return Math.max(1, (int) (Double.doubleToRawLongBits(value) >>> FRACTION_BITS) & 0x7FF);
  }

  private static long significand(double value) {
    long magnitude = Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
    return magnitude - ((exponent(value) - 1L) << FRACTION_BITS);
  }
}
