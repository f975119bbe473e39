package dev.tactus.engine;

import org.apache.commons.math3.util.FastMath;

/**
 * Trigonometry, powers and logarithms that give the same bits on every JVM and in every browser,
 * which those of {@link Math} and {@link StrictMath} do not. Each is within two units in the last
 * place of its namesake. For {@code sqrt}, {@code abs}, rounding and the like, use {@link Math}.
 */
public final class GameMath {
  // FastMath has its tables as literals. Libraries that fill theirs from StrictMath at start-up
  // would, in a page, fill them from the browser's own functions.
  private GameMath() {}

  /** Returns the sine of an angle. */
  public static double sin(double radians) {
    return FastMath.sin(radians);
  }

  /** Returns the cosine of an angle. */
  public static double cos(double radians) {
    return FastMath.cos(radians);
  }

  /** Returns the tangent of an angle. */
  public static double tan(double radians) {
    return FastMath.tan(radians);
  }

  /** Returns the angle, from -π/2 to π/2, that has this sine. */
  public static double asin(double sine) {
    return FastMath.asin(sine);
  }

  /** Returns the angle, from 0 to π, that has this cosine. */
  public static double acos(double cosine) {
    return FastMath.acos(cosine);
  }

  /** Returns the angle, from -π/2 to π/2, that has this tangent. */
  public static double atan(double tangent) {
    return FastMath.atan(tangent);
  }

  /** Returns the direction, from -π to π, of the point ({@code x}, {@code y}). */
  public static double atan2(double y, double x) {
    return FastMath.atan2(y, x);
  }

  /** Returns the length of ({@code x}, {@code y}), with no overflow on the way. */
  public static double hypot(double x, double y) {
    return FastMath.hypot(x, y);
  }

  /** Returns {@code base} to the power of {@code exponent}. */
  public static double pow(double base, double exponent) {
    return FastMath.pow(base, exponent);
  }

  /** Returns <i>e</i> to the power of {@code exponent}. */
  public static double exp(double exponent) {
    return FastMath.exp(exponent);
  }

  /** Returns the natural logarithm. */
  public static double log(double value) {
    return FastMath.log(value);
  }

  /** Returns the logarithm to base 10. */
  public static double log10(double value) {
    return FastMath.log10(value);
  }

  /** Returns the cube root. */
  public static double cbrt(double value) {
    return FastMath.cbrt(value);
  }
}
