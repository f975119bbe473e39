package dev.tactus.endtoend.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.endtoend.Ports;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ConditionFactory;

/** The packaged jar as one node of a cluster, which can be started again on the same port. */
final class NodeProcess {
  static final ConditionFactory EVENTUALLY =
      await().pollInterval(Duration.ofMillis(20)).atMost(Duration.ofMinutes(2));

  final int port = Ports.unused();
  final String address = "http://127.0.0.1:" + port;
  private final Path log;
  private final URI store;
  private Process process;

  /** A node of the cluster at {@code store} or, if that is null, a server with SQLite in "data". */
  NodeProcess(Path folder, URI store) {
    this.store = store;
    log = folder.resolve("node-" + port + ".log");
  }

  void start() throws IOException {
    start("--advertise", address);
  }

  static ProcessBuilder jar(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar =
        Path.of("../../examples/app/target/tactus-examples.jar").toAbsolutePath().toString();
    var builder =
        new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar);
    builder.command().addAll(List.of(arguments));
    return builder;
  }

  /** Starts it, with {@code --advertise} or {@code --internal} as the option for its address. */
  void start(String option, String url) throws IOException {
    ProcessBuilder builder = jar("serve", "--port", Integer.toString(port));
    builder
        .command()
        .addAll(
            store == null
                ? List.of("--data", log.resolveSibling("data").toString())
                : List.of("--store", store.toString(), option, url));
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  void awaitReady() throws IOException {
    EVENTUALLY.until(() -> !process.isAlive() || log().contains("Serving at"));
    assertThat(process.isAlive()).as(log()).isTrue();
  }

  boolean isAlive() {
    return process != null && process.isAlive();
  }

  String log() throws IOException {
    return Files.readString(log);
  }

  void terminate() {
    process.destroy();
    process.onExit().join();
  }

  void kill() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
  }

  void signal(String name) throws IOException {
    Process kill = new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start();
    assertThat(kill.onExit().join().exitValue()).isZero();
  }
}
