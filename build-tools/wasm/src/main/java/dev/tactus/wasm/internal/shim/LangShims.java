package dev.tactus.wasm.internal.shim;

/** Replaces methods of classes in {@code java.lang}. */
public final class LangShims {
  private LangShims() {}

  /** For {@link Enum}. */
  public static final class ForEnum {
    private ForEnum() {}

    /** Gives the distance, where TeaVM gives only its sign. */
    @SuppressWarnings("EnumOrdinal")
    public static int compareTo(Enum<?> self, Enum<?> other) {
      return self.ordinal() - other.ordinal();
    }
  }

  /** For {@link Integer} and {@link Long}. */
  public static final class ForParsing {
    private ForParsing() {}

    /** Knows the digits of every script, where TeaVM knows only ASCII. */
    public static int decodeDigit(char digit) {
      return Character.digit(digit, Character.MAX_RADIX);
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

  /** For {@link String}. */
  public static final class ForString {
    private ForString() {}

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
