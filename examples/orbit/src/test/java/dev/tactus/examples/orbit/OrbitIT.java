package dev.tactus.examples.orbit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.orbit.rules.Ape;
import dev.tactus.examples.orbit.rules.Space;
import dev.tactus.examples.orbit.server.OrbitHost;
import dev.tactus.server.TactusServer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class OrbitIT {
  @Test
  void threePlayersOnTwoPagesThrowByPointerAndByKeysAndAgreeOnWhatFollows() {
    try (var server = TactusServer.create(config -> config.game(OrbitHost.HOSTED).port(0)).start();
        Browser browser = Browser.chromium()) {
      String address = server.address() + "/orbit/?room=moons&name=";
      Page ann = browser.openOnPhone(address + "Ann").awaitText("Ann");
      Page bob = browser.open(address + "Bob").awaitText("Walk");

      ann.awaitText("Walk").drag("#stage", 0.4, 0.4, 0.5, 0.5);
      bob.click("#add-player").awaitText("Bob 2");
      bob.press(Keys.SPACE).press(Keys.ENTER);
      await()
          .atMost(Duration.ofSeconds(90))
          .until(() -> space(server), OrbitIT::allHaveThrownAndLanded);

      int landed = space(server).tick();
      for (Page page : List.of(ann, bob)) {
        page.await("tactus.status().checkedTick > arguments[0]", landed);
        assertThat(page.status().get("desyncs")).isEqualTo(0L);
        assertThat(page.errors()).isEmpty();
      }
    }
  }

  private static boolean allHaveThrownAndLanded(Space space) {
    return space.bananas.isEmpty()
        && space.apes.size() == 3
        && space.apes.stream().allMatch(ape -> ape.reloadedAtTick >= Ape.RELOAD_TICKS);
  }

  private static Space space(TactusServer server) {
    return (Space) server.lobby().localRooms().get(0).state().join();
  }
}
