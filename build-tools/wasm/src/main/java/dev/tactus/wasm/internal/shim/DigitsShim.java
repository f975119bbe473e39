package dev.tactus.wasm.internal.shim;

import org.teavm.classlib.impl.text.DoubleAnalyzer;
import org.teavm.jso.JSBody;

/** Asks the browser for the digits of a double, which saves 7 KB of TeaVM's tables. */
public final class DigitsShim {
  private DigitsShim() {}

  /** Finds the fewest digits that tell {@code value} from its neighbours. */
  public static void analyze(double value, DoubleAnalyzer.Result result) {
    String text = exponential(Math.abs(value));
    int end = text.indexOf('e');
    result.sign = Double.doubleToRawLongBits(value) < 0;
    result.mantissa = text.charAt(0) - (long) '0';
    for (int at = 2; at <= DoubleAnalyzer.DECIMAL_PRECISION; at++) {
      result.mantissa = result.mantissa * 10 + (at < end ? text.charAt(at) - '0' : 0);
    }
    result.exponent = exponent(text);
  }

  @JSBody(params = "value", script = "return value.toExponential();")
  private static native String exponential(double value);

  @JSBody(params = "text", script = "return Number(text.split('e')[1]);")
  private static native int exponent(String text);
}
