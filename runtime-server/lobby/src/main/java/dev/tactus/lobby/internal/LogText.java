package dev.tactus.lobby.internal;

import org.jspecify.annotations.Nullable;

/** Keeps users' text from forging a line of the log or steering a terminal. */
final class LogText {
  private LogText() {}

  static String quoted(Object text) {
    return '"' + escaped(text.toString().replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
  }

  static String escaped(@Nullable String text) {
    var safe = new StringBuilder();
    String.valueOf(text)
        .codePoints()
        .forEach(
            point ->
                safe.append(
                    steers(point) ? "\\u%04x".formatted(point) : Character.toString(point)));
    return safe.toString();
  }

  /** Copies a failure with its stack, because rules may put an input's text into a message. */
  static Throwable escaped(Throwable failure) {
    return new Escaped(failure, 8);
  }

  private static boolean steers(int point) {
    int type = Character.getType(point);
    return type == Character.CONTROL
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || (point >= 0x202A && point <= 0x202E)
        || (point >= 0x2066 && point <= 0x2069);
  }

  private static final class Escaped extends RuntimeException {
    Escaped(Throwable failure, int causesLeft) {
      super(
          escaped(failure.toString()),
          failure.getCause() == null || causesLeft == 0
              ? null
              : new Escaped(failure.getCause(), causesLeft - 1));
      setStackTrace(failure.getStackTrace());
    }
  }
}
