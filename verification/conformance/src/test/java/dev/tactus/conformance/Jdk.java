package dev.tactus.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A JDK of this system: the one in {@code JAVA17_HOME} and so on, or else in /usr/lib/jvm. */
enum Jdk implements Platform {
  JDK_17(17),
  JDK_25(25);

  private final int version;

  Jdk(int version) {
    this.version = version;
  }

  @Override
  public List<String> run(Program program, List<String> arguments) throws IOException {
    var command = new ArrayList<>(List.of("-XX:+UseSerialGC", "-cp", classPath(program)));
    command.add(program.mainClass());
    command.addAll(arguments);
    return tool("java", command);
  }

  /** Compiles one source file, and returns the program whose main class it declares. */
  Program compile(Path source, String mainClass, Path output) throws IOException {
    var program = new Program(mainClass, List.of(output), this);
    tool("javac", List.of("-cp", classPath(program), "-d", output.toString(), source.toString()));
    return program;
  }

  private static String classPath(Program program) {
    var entries = new ArrayList<>(List.of(System.getProperty("java.class.path")));
    program.classPath().forEach(entry -> entries.add(entry.toString()));
    return String.join(File.pathSeparator, entries);
  }

  private List<String> tool(String name, List<String> arguments) throws IOException {
    var command = new ArrayList<>(arguments);
    command.add(0, home().resolve("bin").resolve(name).toString());
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    List<String> lines = process.inputReader().lines().toList();
    assertThat(process.onExit().join().exitValue())
        .withFailMessage(
            () -> String.join("\n", lines.subList(Math.max(0, lines.size() - 30), lines.size())))
        .isZero();
    return lines;
  }

  private Path home() throws IOException {
    String variable = "JAVA" + version + "_HOME";
    if (System.getenv(variable) != null) {
      return Path.of(System.getenv(variable));
    }
    var homes = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"))));
    if (Files.isDirectory(Path.of("/usr/lib/jvm"))) {
      try (Stream<Path> installed = Files.list(Path.of("/usr/lib/jvm"))) {
        installed.sorted().forEach(homes::add);
      }
    }
    for (Path home : homes) {
      Path release = home.resolve("release");
      if (Files.exists(release)
          && Files.readString(release).contains("JAVA_VERSION=\"" + version)) {
        return home;
      }
    }
    String problem = "JDK " + version + " was not found. Set " + variable + ".";
    assertThat(System.getenv("CI")).withFailMessage(problem).isNotEqualTo("true");
    return abort(problem);
  }
}
