package dev.tactus.examples.whist.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The packaged jar, played by Chromium and Firefox from a frame in a third origin's page. */
class WhistIT {
  private static final String MOVE = "#bids button, #hand button:enabled";

  @TempDir Path folder;
  private final int gamePort = freePort();
  private final int sitePort = freePort();
  private Process server;
  private HttpServer portal;

  @AfterEach
  void stop() {
    server.destroyForcibly().onExit().join();
    portal.stop(0);
  }

  @Test
  void twoMembersPlayThroughAReloadAndACrashAndEnterTheStandings() throws IOException {
    startPortal();
    startServer();
    try (Browser chromium = Browser.chromium();
        Browser firefox = Browser.firefox()) {
      Page ann = signIn(chromium, "Ann");
      Page bob = signIn(firefox, "Bob");
      ann.type("[name=room]", "Parlour")
          .type("[name=cards]", Keys.BACK_SPACE, Keys.DELETE, "3")
          .click("#create");
      bob.awaitText("3 cards").screenshot(Path.of("target/lobby.png")).click(".join");
      ann.awaitText("Bob")
          .click("#add-bot")
          .await("document.querySelectorAll('.waiting').length === 3");
      ann.click("#start");

      playUntil(() -> count(bob, "#hand button") == 2, ann, bob);
      for (Page page : List.of(ann, bob)) {
        String hand = page.text("#hand");
        enterFrame(page.reload())
            .await("document.querySelector('#hand').innerText === arguments[0]", hand);
      }
      playUntil(() -> count(ann, "#felt .card:not(.none)") > 1, ann, bob);
      ann.screenshot(Path.of("target/trick.png"));

      server.destroyForcibly().onExit().join();
      bob.find("[data-state=RECONNECTING]");
      startServer();
      playUntil(() -> count(ann, "#result") + count(bob, "#result") == 2, ann, bob);

      assertThat(bob.text("#result")).isEqualTo(ann.text("#result"));
      String points = ann.text(".score");
      for (Page page : List.of(ann, bob)) {
        page.click("#review").type("#replay input", Keys.END).find("[data-desyncs='0']");
        assertThat(page.text("#replay .score")).isEqualTo(points);
        assertThat(page.eval("problems.join()")).isEqualTo("");
      }
      bob.screenshot(Path.of("target/result.png"));
      ann.click("#leave")
          .await(
              "new RegExp(`Ann\\\\s+1\\\\s+[01]\\\\s+${arguments[0]}`).test(document.body.innerText)",
              points);
    }
  }

  private static void playUntil(BooleanSupplier done, Page... pages) {
    await()
        .atMost(Duration.ofMinutes(3))
        .pollInSameThread()
        .until(
            () -> {
              for (Page page : pages) {
                if (done.getAsBoolean()) {
                  return true;
                }
                page.eval("document.querySelector(arguments[0])?.click()", MOVE);
              }
              return false;
            });
  }

  private static long count(Page page, String selector) {
    return (Long) page.eval("document.querySelectorAll(arguments[0]).length", selector);
  }

  private Page signIn(Browser browser, String name) {
    return enterFrame(browser.open("http://127.0.0.1:" + portal.getAddress().getPort()))
        .type("[name=name]", name)
        .type("[name=password]", "no trumps for me")
        .click("#sign-in");
  }

  private static Page enterFrame(Page page) {
    page.driver().switchTo().defaultContent().switchTo().frame(page.find("iframe"));
    // A frame's errors are not among its window's.
    page.eval(
        """
        ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((kind) => {
          window.problems = [];
          addEventListener(kind, (it) => problems.push(it.message ?? it.reason ?? it.blockedURI));
        })""");
    return page;
  }

  private void startPortal() throws IOException {
    byte[] page =
        """
        <!doctype html><link rel="icon" href="data:,"><h1>A portal</h1>
        <iframe src="http://localhost:%d/" width="900" height="600"></iframe>
        """
            .formatted(sitePort)
            .getBytes(UTF_8);
    portal = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    portal.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
          }
        });
    portal.start();
  }

  private void startServer() throws IOException {
    Path output = folder.resolve("output.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Path.of("target/tactus-example-whist.jar").toAbsolutePath().toString();
    server =
        new ProcessBuilder(java, "-jar", jar, "" + gamePort, "" + sitePort)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    await()
        .atMost(Duration.ofMinutes(2))
        .untilAsserted(() -> assertThat(output).content().contains("The club is open"));
  }

  private static int freePort() {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
