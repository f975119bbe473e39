package dev.tactus.examples.tumble;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.tumble.rules.Harbour;
import dev.tactus.examples.tumble.server.TumbleHost;
import dev.tactus.server.TactusServer;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class TumbleIT {
  @Test
  void aPageFliesByKeysAndOneThatJoinsLateAgreesWithIt() {
    try (var server =
            TactusServer.create(config -> config.game(TumbleHost.HOSTED).port(0)).start();
        Browser browser = Browser.chromium()) {
      String address = server.address() + "/tumble/?room=dock&name=";
      Page ann = browser.open(address + "Ann").click("#add-bot").awaitText("Drop");
      new Actions(ann.driver()).keyDown(Keys.ARROW_LEFT).keyDown(Keys.ARROW_DOWN).perform();
      Page bob = browser.openOnPhone(address + "Bob").awaitText("Drop");

      var harbour = (Harbour) server.lobby().localRooms().get(0).state().join();
      for (Page page : new Page[] {ann, bob}) {
        page.await("tactus.status().checkedTick > arguments[0]", harbour.tick() + 30);
        assertThat(page.status().get("desyncs")).isEqualTo(0L);
        assertThat(page.errors()).isEmpty();
      }
      var drone = ((Harbour) server.lobby().localRooms().get(0).state().join()).drones.get(0);
      assertThat(drone.x()).isLessThan(drone.pier.x());
    }
  }
}
