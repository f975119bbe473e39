package dev.tactus.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserIT {
  private static final byte[] PAGE =
      """
      <!doctype html><button onclick="localStorage.x = 1; console.error('logged'); throw 'thrown'">Go</button>
      <script>var drawn = 0; (function draw() { drawn++; requestAnimationFrame(draw); })();</script>
      """
          .getBytes(UTF_8);

  @Test
  void anElementThatIsReplacedAsSoonAsItIsFoundIsFoundAgain() {
    try (Browser browser = Browser.chromium()) {
      Page page = browser.open("about:blank");
      page.eval(
          """
          void (() => {
            const draw = () => (document.body.innerHTML = '<button onclick="window.hit = 1">Go</button>');
            draw();
            document.querySelector('button').checkVisibility = () => setTimeout(draw) > 0;
          })()""");

      page.click("button");

      assertThat(page.eval("window.hit")).isEqualTo(1L);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"chromium", "firefox"})
  void pagesRunSideBySideAndShareNothing(String name, @TempDir Path folder) throws IOException {
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().add("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, PAGE.length);
          exchange.getResponseBody().write(PAGE);
          exchange.close();
        });
    server.start();
    String url = "http://localhost:" + server.getAddress().getPort();
    try (Browser browser = name.equals("firefox") ? Browser.firefox() : Browser.chromium()) {
      Page first = browser.open(url);
      Page second = browser.openOnPhone(url);

      first.click("button", 0.5, 0.5).await("window.drawn > 10");
      second.await("window.drawn > 10");
      second.screenshot(folder.resolve("phone.png"));

      assertThat(first.errors()).hasSize(2).contains("logged");
      assertThat(second.errors()).isEmpty();
      assertThat(first.eval("localStorage.x")).isEqualTo("1");
      assertThat(second.eval("localStorage.x")).isNull();
      assertThat(ImageIO.read(folder.resolve("phone.png").toFile()).getWidth()).isEqualTo(780);
    } finally {
      server.stop(0);
    }
  }
}
