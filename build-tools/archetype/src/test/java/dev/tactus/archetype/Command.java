package dev.tactus.archetype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program that a user would start in a terminal. */
final class Command implements AutoCloseable {
  private final Path log;
  private final Process process;

  private Command(Path folder, Path jdk, List<String> words) throws IOException {
    log = Files.createTempFile(Path.of("target"), "command", ".log");
    var builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", jdk.toString());
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  static Command maven(Path folder, Path jdk, String... arguments) throws IOException {
    String repository = "-Dmaven.repo.local=" + System.getProperty("newGame.repository");
    var words = new ArrayList<>(List.of("mvn", "-B", "-ntp", repository));
    words.addAll(List.of(arguments));
    return new Command(folder, jdk, words);
  }

  static Command gradle(Path folder, String... arguments) throws IOException {
    String repository = "-Dmaven.repo.local=" + System.getProperty("newGame.repository");
    var words = new ArrayList<>(List.of("gradle", "--console=plain", repository));
    words.addAll(List.of(arguments));
    return new Command(folder, NewGame.JDK, words);
  }

  static Command java(Path folder, Path jdk, String... arguments) throws IOException {
    var words = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
    words.addAll(List.of(arguments));
    return new Command(folder, jdk, words);
  }

  /** Waits for it to end well, and returns what it printed. */
  String succeed() throws IOException {
    int status = process.onExit().join().exitValue();
    String output = Files.readString(log);
    assertThat(status).withFailMessage("%s", output).isZero();
    return output;
  }

  /** Waits until it prints a match, and returns the pattern's first group. */
  String awaitOutput(String pattern) throws IOException {
    Matcher match = Pattern.compile(pattern).matcher("");
    await()
        .atMost(Duration.ofMinutes(3))
        .until(() -> !process.isAlive() || match.reset(Files.readString(log)).find());
    assertThat(process.isAlive()).withFailMessage("%s", Files.readString(log)).isTrue();
    return match.group(1);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
