package dev.tactus.examples.sketch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.server.SketchHost;
import dev.tactus.lobby.NewRoom;
import dev.tactus.server.TactusServer;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SketchIT {
  private static final String ROOM = "<i>部屋</i> & 🎨";
  private static final String ANN = "<b>Ann</b> 🦊";
  private static final String BOB = "بوب \"&amp;\"";
  private static final String WRONG_GUESS = "<img src=x onerror=alert(1)> 猫 🐈";

  // The red that the artist picks, anywhere on the paper's middle column.
  private static final String SHOWS_THE_STROKE =
      """
      stage.getContext('2d').getImageData(stage.width / 2, 0, 1, stage.height).data.join()
        .includes('229,72,77,255')
      """;

  private final TactusServer server =
      TactusServer.create(config -> config.game(SketchHost.hosted()).port(0)).start();

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void onlyTheArtistsTrafficHoldsTheWordUntilTheRoundEnds() {
    // Ten minutes a round, for a slow machine.
    server.lobby().create(NewRoom.named("sketch", ROOM).options(new Sketch.Options(600))).join();
    try (Browser browser = Browser.chromium()) {
      Page artist = enter(browser, ANN, "");
      Page guesser = enter(browser, BOB, "&transport=socketio");
      Page spectator = enter(browser, "Di", "&watch");
      artist.awaitText(BOB).click("#start");
      String word = (String) artist.await("panel.innerText.match(/Draw “(.+)”/)[1]");
      artist.click("#panel [data-color='#e5484d']").drag("#stage", 0.3, 0.5, 0.7, 0.5);
      artist.await(SHOWS_THE_STROKE);
      guess(guesser, WRONG_GUESS);
      guess(guesser, word + "zz");
      spectator.awaitText("is close");

      Page latecomer = enter(browser, "Cy", "");
      guesser.reload();
      spectator.reload();
      artist.reload().awaitText("Draw “" + word + "”");
      List<Page> others = List.of(guesser, latecomer, spectator);
      for (Page page : others) {
        page.awaitText(BOB + ": " + WRONG_GUESS).await(SHOWS_THE_STROKE);
        assertThat(page.text("#panel")).contains(ANN + " draws");
        assertThat(page.text("#room")).isEqualTo(ROOM);
        assertThat(Wiretap.heard(page, WRONG_GUESS)).isTrue();
        assertThat(Wiretap.heard(page, word)).as("a leak of " + word).isFalse();
      }
      assertThat(Wiretap.heard(artist, word)).isTrue();

      guess(latecomer, " " + word.toUpperCase(Locale.ROOT));
      for (Page page : others) {
        page.awaitText("Cy got it: " + word).awaitPlaying();
        assertThat(Wiretap.heard(page, word)).isTrue();
        assertThat(page.status().get("desyncs")).isEqualTo(0L);
        assertThat(page.errors()).isEmpty();
      }
    }
  }

  private Page enter(Browser browser, String name, String more) {
    String query = "?room=" + URLEncoder.encode(ROOM, UTF_8);
    query += "&name=" + URLEncoder.encode(name, UTF_8) + more;
    Page page = Wiretap.install(browser.open("about:blank").resize(360, 760, 1));
    return page.go(server.address() + "/sketch/" + query).awaitText(ANN);
  }

  private static void guess(Page page, String text) {
    // ChromeDriver cannot type emoji.
    page.eval("arguments[0].value = arguments[1]", page.find("#panel input"), text);
    page.type("#panel input", Keys.ENTER);
  }
}
