package dev.tactus.wasm.internal.shim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Formatter;
import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** Replaces methods of classes in {@code java.lang}. */
public final class LangShims {
  private LangShims() {}

  /** For {@link Character}. */
  public static final class ForCharacter {
    private ForCharacter() {}

    /** Is missing in TeaVM. */
    public static String toString(int codePoint) {
      return new String(Character.toChars(codePoint));
    }
  }

  /** For {@link Enum}. */
  public static final class ForEnum {
    private ForEnum() {}

    /** Gives the distance, where TeaVM gives only its sign. */
    @SuppressWarnings("EnumOrdinal")
    public static int compareTo(Enum<?> self, Enum<?> other) {
      return self.ordinal() - other.ordinal();
    }
  }

  /** For {@link Integer}. */
  public static final class ForInteger {
    private ForInteger() {}

    /** Knows the digits of every script, where TeaVM knows only ASCII. */
    public static int decodeDigit(char digit) {
      return Character.digit(digit, Character.MAX_RADIX);
    }
  }

  /** For {@link Long}. */
  public static final class ForLong {
    private ForLong() {}

    /** As for an int. */
    public static int decodeDigit(char digit) {
      return ForInteger.decodeDigit(digit);
    }

    /** Takes a radix that is out of range to be ten, where TeaVM may never return. */
    public static String toString(long value, int radix) {
      int base = radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix;
      var digits = new StringBuilder();
      long rest = value;
      do {
        digits.append(Character.forDigit((int) Math.abs(rest % base), base));
        rest /= base;
      } while (rest != 0);
      return digits.append(value < 0 ? "-" : "").reverse().toString();
    }
  }

  /** For {@link StrictMath}. */
  public static final class ForStrictMath {
    private ForStrictMath() {}

    /** Takes every NaN to be positive. */
    public static double copySign(double magnitude, double sign) {
      return Double.doubleToLongBits(sign) < 0 ? -Math.abs(magnitude) : Math.abs(magnitude);
    }

    /** Takes every NaN to be positive. */
    public static float copySign(float magnitude, float sign) {
      return (float) copySign((double) magnitude, (double) sign);
    }
  }

  /** For {@link StringBuilder}. */
  public static final class ForStringBuilder {
    private ForStringBuilder() {}

    /** Is missing in TeaVM. */
    public static StringBuilder repeat(StringBuilder self, int codePoint, int count) {
      return self.append(ForCharacter.toString(codePoint).repeat(count));
    }

    /** Accepts a start beyond either end. */
    public static int indexOf(StringBuilder self, String sought, int from) {
      return self.toString().indexOf(sought, from);
    }
  }

  /** For {@link String}. */
  public static final class ForString {
    private ForString() {}

    /** Is missing in TeaVM. */
    public static Stream<String> lines(String self) {
      var lines = new ArrayList<String>();
      for (int start = 0, end = 0; start < self.length(); start = end) {
        while (end < self.length() && self.charAt(end) != '\n' && self.charAt(end) != '\r') {
          end++;
        }
        lines.add(self.substring(start, end));
        end += self.startsWith("\r\n", end) ? 2 : 1;
      }
      // As on the JVM, the stream does not know its size, so counting it runs its steps.
      return lines.stream().filter(line -> true);
    }

    /** Is missing in TeaVM. */
    public static <R> R transform(String self, Function<? super String, ? extends R> change) {
      return change.apply(self);
    }

    /** Knows {@code %n}, and does not throw at the rarer conversions that TeaVM lacks. */
    public static String format(Locale locale, String pattern, Object[] values) {
      String plain = pattern.replace("%%", "\0").replace("%n", "\n").replace("\0", "%%");
      try {
        return new Formatter(locale).format(plain, values).toString();
      } catch (IllegalFormatException e) {
        return plain + Arrays.toString(values);
      }
    }

    /** Does the same. */
    public static String format(String pattern, Object[] values) {
      return format(Locale.getDefault(), pattern, values);
    }

    /** Knows the letters that become two, such as the sharp s. */
    public static String toUpperCase(String self, Locale locale) {
      return inBrowser(self, "toLocaleUpperCase", locale.getLanguage());
    }

    /** Knows the letters that become two, and the final sigma. */
    public static String toLowerCase(String self, Locale locale) {
      return inBrowser(self, "toLocaleLowerCase", locale.getLanguage());
    }

    @JSBody(
        params = {"text", "method", "language"},
        script = "return text[method](language || 'und');")
    private static native String inBrowser(String text, String method, String language);

    /** Knows all white space, where TeaVM knows only the space. */
    public static boolean isBlank(String self) {
      return self.strip().isEmpty();
    }

    /** Finds the empty string even from beyond the end. */
    public static int indexOf(String self, String sought, int from) {
      int last = self.length() - sought.length();
      for (int at = Math.max(0, Math.min(from, self.length())); at <= last; at++) {
        if (self.startsWith(sought, at)) {
          return at;
        }
      }
      return -1;
    }
  }
}
