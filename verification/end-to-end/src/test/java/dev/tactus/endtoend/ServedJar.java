package dev.tactus.endtoend;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;

/** The packaged jar, serving on a free port in a process of its own. */
record ServedJar(Process process, String address) implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("(http://127\\.0\\.0\\.1:\\d+)/");

  static ServedJar start(Path folder) throws IOException {
    Path output = folder.resolve("output.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar =
        Path.of("../../examples/app/target/tactus-examples.jar").toAbsolutePath().toString();
    Process process =
        new ProcessBuilder(java, "-jar", jar, "serve", "--port", "0")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      await()
          .atMost(Duration.ofMinutes(2))
          .until(() -> !process.isAlive() || ADDRESS.matcher(Files.readString(output)).find());
    } catch (RuntimeException timeout) {
      process.destroyForcibly();
      throw timeout;
    }
    var address = ADDRESS.matcher(Files.readString(output));
    if (!address.find()) {
      throw new AssertionError("The jar ended with: " + Files.readString(output));
    }
    return new ServedJar(process, address.group(1));
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
