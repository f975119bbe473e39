package dev.tactus.cli;

import dev.tactus.cli.internal.Application;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Gives a game's jar the commands {@code serve}, {@code bots}, {@code simulate}, {@code replay},
 * {@code backup} and {@code copy}.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   TactusCli.create(cli -> cli.game(puck)).runAndExit(args);
 * }
 * }</pre>
 */
public final class TactusCli {
  private static final Map<String, String> LOG_FORMAT =
      Map.of(
          "showDateTime", "true",
          "dateTimeFormat", "yyyy-MM-dd HH:mm:ss",
          "showThreadName", "false",
          "showLogName", "false");

  private final Consumer<CliConfig> configure;

  private TactusCli(Consumer<CliConfig> configure) {
    this.configure = configure;
  }

  /** Returns a command line for the games that {@code configure} adds. */
  public static TactusCli create(Consumer<CliConfig> configure) {
    return new TactusCli(configure);
  }

  /** Runs a command, and ends the JVM with its exit code. */
  @SuppressWarnings("SystemExitOutsideMain")
  public void runAndExit(String... args) {
    LOG_FORMAT.forEach(
        (key, value) -> System.getProperties().putIfAbsent("org.slf4j.simpleLogger." + key, value));
    // By default Netty takes a stack trace for one buffer in 128, to find leaks in its user's code.
    System.getProperties().putIfAbsent("io.netty.leakDetection.level", "disabled");
    var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    try {
      int status = run(System.getenv(), out, err, args);
      // The development loop runs one build after another in one JVM.
      if (status != 0 || !Boolean.getBoolean("tactus.cli.keepJvm")) {
        System.exit(status);
      }
    } catch (Error cannotEvenStop) {
      try {
        cannotEvenStop.printStackTrace(err);
      } finally {
        // Otherwise a server's other threads would keep the process alive.
        Runtime.getRuntime().halt(1);
      }
    }
  }

  /**
   * Runs a command, and returns 0 if it succeeded, 1 if it failed and 2 if it was misspelled.
   * {@code serve} returns once its thread is interrupted.
   */
  public int run(
      Map<String, String> environment, PrintWriter out, PrintWriter err, String... args) {
    var config = new CliConfig();
    configure.accept(config);
    Application application = config.application(environment);
    return application.commandLine(args).setOut(out).setErr(err).execute(args);
  }
}
