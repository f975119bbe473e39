package dev.tactus.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * A JDK of this system: the one in {@code JAVA17_HOME} and so on, or else in /usr/lib/jvm. The one
 * for arm64 runs under an emulator, and is only ever named by its variable.
 */
enum Jdk implements Platform {
  JDK_17("17"),
  JDK_25("25"),
  JDK_ARM64("_ARM64");

  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  private final String version;

  Jdk(String version) {
    this.version = version;
  }

  /** Returns the JDK that runs the tests if it is one of these, as its tools start soonest. */
  static Jdk nearest() {
    return JDK_25.isRunning() ? JDK_25 : JDK_17;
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
    String[] arguments = {
      "-nowarn", "-proc:none", "-cp", classPath(program), "-d", output.toString(), source.toString()
    };
    if (isRunning()) {
      var messages = new ByteArrayOutputStream();
      int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
      assertThat(status).withFailMessage(() -> messages.toString(UTF_8)).isZero();
    } else {
      tool("javac", Stream.concat(Stream.of("-J" + QUICK_START), Stream.of(arguments)).toList());
    }
    return program;
  }

  /** Compiles {@code program} for browsers, with this JDK's collections. */
  void buildModule(Program program, Path module) throws IOException {
    if (isRunning()) {
      BuildModule.build(program.mainClass(), program.classPath(), module);
    } else {
      String main = BuildModule.class.getName();
      tool(
          "java",
          List.of(QUICK_START, "-cp", classPath(program), main, program.mainClass(), "" + module));
    }
  }

  /** Returns whether this JDK's variable is set. An empty one is not. */
  boolean isNamed() {
    return !System.getenv().getOrDefault(variable(), "").isEmpty();
  }

  private String variable() {
    return "JAVA" + version + "_HOME";
  }

  private boolean isRunning() {
    return version.equals(String.valueOf(Runtime.version().feature()));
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
    if (isNamed()) {
      return Path.of(System.getenv(variable()));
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
    String problem = "JDK " + version + " was not found. Set " + variable() + ".";
    assertThat(System.getenv("CI")).withFailMessage(problem).isNotEqualTo("true");
    return abort(problem);
  }
}
