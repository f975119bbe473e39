package dev.tactus.wasm.internal.shim;

import java.io.PrintStream;
import java.lang.System.Logger;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Sends what rules log to the browser's console, from the level that a JVM shows by default. */
public final class LogShims {
  private LogShims() {}

  /** For {@link System}. */
  public static final class ForSystem {
    private ForSystem() {}

    /** Is missing in TeaVM. */
    public static Logger getLogger(String name) {
      return new Console(name);
    }
  }

  /** For {@link PrintStream}. */
  public static final class ForPrintStream {
    private ForPrintStream() {}

    /** Formats as the corrected {@link String#format} does. */
    public static PrintStream format(
        PrintStream self, Locale locale, String pattern, Object[] values) {
      self.print(String.format(locale, pattern, values));
      return self;
    }
  }

  /** For SLF4J's {@code LoggerFactory}, which would search the class path. */
  public static final class ForSlf4j {
    private ForSlf4j() {}

    /** Returns a logger that shows nothing, as SLF4J does where it has no provider. */
    public static org.slf4j.Logger getLogger(String name) {
      return org.slf4j.helpers.NOPLogger.NOP_LOGGER;
    }

    /** Does the same. */
    public static org.slf4j.Logger getLogger(Class<?> type) {
      return getLogger("");
    }
  }

  private record Console(String getName) implements Logger {
    @Override
    public boolean isLoggable(Level level) {
      return level.getSeverity() >= Level.INFO.getSeverity();
    }

    @Override
    public void log(Level level, ResourceBundle texts, String message, @Nullable Throwable cause) {
      log(level, texts, cause == null ? message : message + ": " + cause, (Object[]) null);
    }

    @Override
    public void log(
        Level level, ResourceBundle texts, String pattern, Object @Nullable ... values) {
      if (isLoggable(level)) {
        String text = String.valueOf(pattern);
        for (int at = 0; values != null && at < values.length; at++) {
          text = text.replace("{" + at + "}", String.valueOf(values[at]));
        }
        System.out.println(level + " " + getName + ": " + text);
      }
    }
  }
}
