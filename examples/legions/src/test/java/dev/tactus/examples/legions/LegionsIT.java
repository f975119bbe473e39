package dev.tactus.examples.legions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Cohort;
import dev.tactus.examples.legions.server.LegionsHost;
import dev.tactus.server.TactusServer;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LegionsIT {
  @Test
  void aPageSendsTheCohortsInABoxAndAgreesOnTheirMarch() {
    try (var server =
            TactusServer.create(config -> config.game(LegionsHost.HOSTED).port(0)).start();
        Browser browser = Browser.chromium()) {
      Page ann = browser.open(server.address() + "/legions/?room=field&name=Ann");
      ann.click("#add-bot").awaitText("Pick all");
      ann.drag("#stage", 0.135, 0.3, 0.3, 0.7).click("#stage", 0.5, 0.5);
      await()
          .atMost(Duration.ofSeconds(90))
          .until(() -> campaign(server).armies.get(0).cohorts.get(4).x > 50);

      Campaign campaign = campaign(server);
      assertThat(campaign.armies.get(0).cohorts.subList(5, 10)).noneMatch(Cohort::isMarching);
      ann.await("tactus.status().checkedTick > arguments[0]", campaign.tick());
      assertThat(ann.status().get("desyncs")).isEqualTo(0L);
      assertThat(ann.errors()).isEmpty();
    }
  }

  private static Campaign campaign(TactusServer server) {
    return (Campaign) server.lobby().localRooms().get(0).state().join();
  }
}
