package dev.tactus.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.server.TactusServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** WebTransport in real browsers. */
class DatagramPageIT {
  private static final String ON_DATAGRAMS = "tactus.status().transport === 'webtransport'";

  @AutoClose
  private final TactusServer server =
      TactusServer.create(config -> config.game(SnakeHost.HOSTED).port(0)).start();

  @Test
  void aPageStartsOnAWebSocketAndMovesOverWhenItsLinkLosesPackets() {
    try (Browser browser = Browser.chromium()) {
      Page page = open(browser, "&debug");
      assertThat(page.status().get("transport")).isEqualTo("websocket");

      page.type("#loss", Keys.END);

      page.await(ON_DATAGRAMS);
      playsOn(page);
    }
  }

  @Test
  void firefoxUsesDatagramsWhenItsAddressAsksForThem() {
    try (Browser browser = Browser.firefox()) {
      Page page = open(browser, "&transport=webtransport");

      page.await(ON_DATAGRAMS);
      playsOn(page);
    }
  }

  private Page open(Browser browser, String query) {
    String room = server.address() + "/snake/?room=lossy&name=Ada";
    return browser.open(room + query).awaitPlaying().click("#add-bot");
  }

  private static void playsOn(Page page) {
    page.press(Keys.ARROW_UP).press(Keys.ARROW_LEFT);
    page.await("tactus.status().checkedTick > arguments[0]", page.status().get("predictedTick"));
    assertThat(page.status().get("desyncs")).isEqualTo(0L);
    assertThat(page.status().get("transport")).isEqualTo("webtransport");
    assertThat(page.errors()).isEmpty();
  }
}
