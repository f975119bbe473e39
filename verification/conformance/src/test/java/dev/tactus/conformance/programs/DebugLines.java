package dev.tactus.conformance.programs;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.slf4j.LoggerFactory;

/** Prints and logs in each way that rules may. The text is free to differ; nothing may throw. */
public final class DebugLines {
  private DebugLines() {}

  public static void main(String[] arguments) {
    var failure = new IllegalStateException("on purpose");
    System.out.printf("%d at %.2f, %5s%n", 1, 2.5, "x");
    System.err.println(String.format("%s", 1.5f) + "%03d".formatted(7));
    failure.printStackTrace();
    Logger.getLogger("game").info("a line");
    Logger.getLogger(DebugLines.class.getName()).fine(() -> "a lazy line");
    Logger.getLogger("game").log(Level.WARNING, "a {0} line", 3);
    System.getLogger("game").log(System.Logger.Level.INFO, "a {0} line", 3);
    System.getLogger("game").log(System.Logger.Level.DEBUG, () -> "a lazy line");
    System.getLogger("game").log(System.Logger.Level.ERROR, "a line", failure);
    LoggerFactory.getLogger(DebugLines.class).info("a {} line", 3);
    LoggerFactory.getLogger("game").atDebug().log("a line");
    System.out.println("done");
  }
}
