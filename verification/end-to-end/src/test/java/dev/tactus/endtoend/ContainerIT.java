package dev.tactus.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.tactus.client.JoinOptions;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.server.fixture.Patience;
import dev.tactus.server.fixture.Peer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Does without a container engine what the archetype's Dockerfile asks of one: its user and its
 * command, as process 1, under a read-only root, with the memory that the manual gives it.
 */
@EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
@EnabledIfSystemProperty(named = "user.name", matches = "root")
@EnabledOnOs(OS.LINUX)
class ContainerIT {
  private static final Path DOCKERFILE =
      Path.of("../../build-tools/archetype/src/main/resources/archetype-resources/Dockerfile");
  private static final int MEMORY_MIB = 256;

  /** The mounts change only in the new namespace. */
  private static final String ISOLATE =
      """
      set -e
      mount --bind "$PWD" "$PWD"
      cd "$PWD"
      for other in / "$(findmnt --noheadings --output TARGET --target /tmp)"; do
        mount -o remount,bind,ro "$other"
      done
      test ! -w /tmp
      exec setpriv --reuid="$0" --regid="$0" --clear-groups --no-new-privs "$@"
      """;

  @TempDir Path folder;
  private final int port = Ports.unused();
  private final String address = "http://127.0.0.1:" + port;
  private Process container;

  @AfterEach
  void stop() {
    // The server outlives unshare, despite --kill-child.
    container.descendants().forEach(ProcessHandle::destroyForcibly);
    container.destroyForcibly().onExit().join();
  }

  @Test
  void itServesWithinItsMemoryAndSavesItsRoomsOnSigterm() throws Exception {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.copy(
        Path.of("../../examples/app/target/tactus-examples.jar"), folder.resolve("game.jar"));
    Files.setAttribute(
        Files.createDirectory(folder.resolve("data")),
        "unix:uid",
        Integer.valueOf(instruction("USER")));
    ProcessHandle server = start();
    List<TactusClient<Field, Move>> players = new ArrayList<>();
    try {
      for (int at = 0; at < 100; at++) {
        players.add(
            TactusClient.connect(
                SnakeGame.GAME,
                address,
                JoinOptions.defaults().withRoom("pit" + at / 4),
                at == 0 ? Transport.QUIC : Transport.AUTO));
      }
      playOn(players);
      Patience.until("datagrams", () -> players.get(0).status().datagrams());
      assertThatTheManifestsProbesPass();
      String status = Files.readString(Path.of("/proc/" + server.pid() + "/status"));
      long peakMib = Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024;
      System.out.println("At most " + peakMib + " MiB were resident");
      assertThat(peakMib).isLessThan(MEMORY_MIB);
      assertThat(status).containsPattern("NSpid:.*\\s1\\n");
      List<PlayerId> seats = players.stream().map(it -> it.status().player()).toList();

      server.destroy();

      assertThat(container.waitFor()).isEqualTo(128 + 15);
      assertThat(log()).doesNotContain("WARN", "ERROR", "Exception");
      start();
      playOn(players);
      assertThat(players.stream().map(it -> it.status().player())).isEqualTo(seats);
    } finally {
      TactusClient.closeAll(players);
    }
  }

  private void assertThatTheManifestsProbesPass() throws Exception {
    List<String> paths =
        Pattern.compile("httpGet: \\{path: ([^,]+)")
            .matcher(Files.readString(Path.of("../../docs/deployment.md")))
            .results()
            .map(probe -> probe.group(1))
            .toList();
    assertThat(paths).hasSize(3);
    for (String path : paths) {
      var probe = HttpRequest.newBuilder(URI.create(address + path)).build();
      assertThat(Peer.HTTP.send(probe, BodyHandlers.discarding()).statusCode()).isEqualTo(200);
    }
  }

  private static void playOn(List<TactusClient<Field, Move>> players) {
    List<Integer> ticks =
        players.stream().map(it -> it.awaitJoined().status().confirmedTick()).toList();
    Patience.until(
        "play",
        () -> {
          players.forEach(player -> player.send(new Move.Respawn()));
          return IntStream.range(0, players.size())
              .allMatch(at -> players.get(at).status().checkedTick() > ticks.get(at) + 60);
        });
  }

  private ProcessHandle start() throws IOException {
    var line =
        new ArrayList<>(
            List.of("unshare --mount --pid --mount-proc --kill-child sh -c".split(" ")));
    line.addAll(List.of(ISOLATE, instruction("USER")));
    for (String word :
        (instruction("ENTRYPOINT") + instruction("CMD")).split("[\\[\\]\", ]+", -1)) {
      if (word.equals("java")) {
        // The JVM then sizes itself as it does under a container's limit.
        line.addAll(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:MaxRAM=" + MEMORY_MIB + "m"));
      } else if (!word.isEmpty()) {
        line.add(word.replace("/data", "/app/data").replace("/app", folder.toString()));
      }
    }
    line.add("--port=" + port);
    container =
        new ProcessBuilder(line)
            .directory(folder.resolve("data").toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    Patience.until("the server", () -> !container.isAlive() || log().contains("Serving at"));
    assertThat(container.isAlive()).as(log()).isTrue();
    return container.children().findFirst().orElseThrow();
  }

  private String log() {
    return contentOf(folder.resolve("log").toFile());
  }

  private static String instruction(String name) throws IOException {
    return Files.readAllLines(DOCKERFILE).stream()
        .filter(line -> line.startsWith(name + " "))
        .findFirst()
        .orElseThrow()
        .substring(name.length() + 1);
  }
}
