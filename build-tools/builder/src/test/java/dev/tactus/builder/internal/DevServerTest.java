package dev.tactus.builder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DevServerTest {
  @TempDir Path folder;
  private final CountDownLatch traceRelayed = new CountDownLatch(1);
  private final List<String> printed = new CopyOnWriteArrayList<>();
  private int port;
  private DevServer server;

  static final class FailsToStart {
    public static void main(String[] args) {
      Objects.requireNonNull(System.getProperty("map"), "No map");
    }
  }

  static final class LogsAFault {
    public static void main(String[] args) throws InterruptedException {
      System.err.println("Serving at this port");
      System.err.println("ERROR The game failed at tick 150");
      new ArithmeticException("/ by zero").printStackTrace();
      System.err.println("INFO All said");
      new CountDownLatch(1).await();
    }
  }

  static final class Serves {
    public static void main(String[] args) {
      if (System.getProperty("served") != null) {
        System.out.println("Served before");
      }
      System.setProperty("served", "yes");
      System.out.println("Serving at this port");
      LockSupport.park();
    }
  }

  static final class LeavesAThread {
    public static void main(String[] args) {
      new Thread(new Semaphore(0)::acquireUninterruptibly, "scores").start();
      Serves.main(args);
    }
  }

  @BeforeEach
  void findAPort() throws IOException {
    try (var free = new ServerSocket(0)) {
      port = free.getLocalPort();
    }
    server = new DevServer(folder.resolve("dev"), port, this::log);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aFirstBuildThatFailsIsShownOnThePort() throws IOException {
    server.showProblem("World.java:12: ';' expected");
    String first = get("/_dev/build.txt");
    server.showProblem("World.java:14: ')' expected");

    assertThat(first).endsWith("\nWorld.java:12: ';' expected");
    assertThat(get("/_dev/build.txt")).endsWith("\nWorld.java:14: ')' expected");
    assertThat(List.of(get("/_dev/"), get("/coins/"))).allMatch(page -> page.contains("reload.js"));
    assertThat(get("/_dev/reload.js")).contains("build.txt");
  }

  @Test
  void aServerThatFailsToStartIsShownWithItsExceptionAndLine() throws Exception {
    server.showProblem("An earlier problem");

    assertThat(start(FailsToStart.class)).isFalse();
    assertThat(get("/_dev/build.txt"))
        .contains("NullPointerException: No map", "(DevServerTest.java:");
  }

  @Test
  void anExceptionThatARunningServerLogsIsShownWithItsLine() throws Exception {
    assertThat(start(LogsAFault.class)).isTrue();
    traceRelayed.await();

    assertThat(folder.resolve("dev/site/tactus/web/_dev/build.txt"))
        .content()
        .contains("at tick 150", "ArithmeticException: / by zero", "(DevServerTest.java:")
        .doesNotContain("Serving", "All said");
  }

  @Test
  void theNextBuildRunsInTheSameJvm() throws Exception {
    assertThat(List.of(start(Serves.class), start(Serves.class))).containsOnly(true);

    assertThat(printed).containsOnlyOnce("Served before");
  }

  @Test
  void aThreadThatWouldRunOldCodeEndsItsJvm() throws Exception {
    assertThat(List.of(start(LeavesAThread.class), start(Serves.class))).containsOnly(true);

    assertThat(printed).anyMatch(line -> line.contains("scores")).doesNotContain("Served before");
  }

  private void log(String line) {
    printed.add(line);
    if (line.endsWith("All said")) {
      traceRelayed.countDown();
    }
  }

  private boolean start(Class<?> main) throws IOException, URISyntaxException {
    Path tests = Path.of(main.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path classes = Files.createDirectories(folder.resolve("classes"));
    return server.restart(main.getName(), List.of(classes), List.of(tests));
  }

  private String get(String path) throws IOException {
    try (var body = URI.create("http://127.0.0.1:" + port + path).toURL().openStream()) {
      return new String(body.readAllBytes(), UTF_8);
    }
  }
}
