package dev.tactus.wasm.internal.shim;

/** Replaces methods of {@link Math}. */
public final class MathShim {
  private MathShim() {}

  /** Rounds halves up, where TeaVM rounds them away from zero. */
  public static long round(double value) {
    double floor = Math.floor(value);
    return (long) (value - floor >= 0.5 ? floor + 1 : floor);
  }

  /** Rounds halves up. */
  public static int round(float value) {
    return (int) (double) round((double) value);
  }

  /** Rounds halves to even, by passing through the range in which doubles have no fraction. */
  public static double rint(double value) {
    double size = Math.abs(value);
    if (value == 0 || size >= 0x1p52) {
      return value;
    }
    double rounded = (size + 0x1p52) - 0x1p52;
    return value < 0 ? -rounded : rounded;
  }

  /** Rounds once, where TeaVM rounds twice. */
  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  /** Rounds once. */
  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }
}
