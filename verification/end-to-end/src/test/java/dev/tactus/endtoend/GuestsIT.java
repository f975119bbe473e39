package dev.tactus.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.examples.tanks.server.TiledMap;
import dev.tactus.server.TactusServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A guest who closes the tab, in a game with two seats. */
class GuestsIT {
  @AutoClose private static Browser browser;
  @AutoClose private static TactusServer server;

  @BeforeAll
  static void start() {
    browser = Browser.chromium();
    server =
        TactusServer.create(config -> config.game(TanksHost.hosted(TiledMap.bundled())).port(0))
            .start();
  }

  @Test
  void theLinkGivesBackTheSeatOfAFullRoomUntilAKickBarsTheBrowser() {
    try (Page ada = browser.open(tanks("?room=den&name=Ada")).awaitPlaying();
        Page bo = browser.open(tanks("?room=den&name=Bo")).awaitPlaying()) {
      ada.awaitText("Bo");
      assertThat(inANewTab(bo, "?room=den&name=Bo").awaitPlaying().status().get("player"))
          .isEqualTo(1L);

      server.lobby().room("tanks", "den").orElseThrow().kick(new PlayerId(1)).join();
      assertThat(inANewTab(bo, "?room=den&name=Bob").text("#stopped")).contains("You were removed");
    }
  }

  @Test
  void quickMatchDoesNotSetAGuestAgainstTheirOwnSeat() {
    try (Page cy = browser.open(tanks("?quick&name=Cy")).awaitPlaying()) {
      Object room = cy.eval("new URL(location).searchParams.get('room')");
      Page again = inANewTab(cy, "?quick&name=Cy").awaitPlaying();
      assertThat(again.eval("new URL(location).searchParams.get('room')")).isEqualTo(room);
      assertThat(again.status().get("player")).isEqualTo(0L);
    }
  }

  /** A new tab has the browser's storage, and none of the old tab's. */
  private static Page inANewTab(Page page, String query) {
    page.go(server.address() + "/healthz").eval("sessionStorage.clear()");
    return page.go(tanks(query));
  }

  private static String tanks(String query) {
    return server.address() + "/tanks/" + query;
  }
}
