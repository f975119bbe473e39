package dev.tactus.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.driver.Browser;
import dev.tactus.testkit.bazaar.Bazaar;
import dev.tactus.testkit.bazaar.BrokenBazaar;
import dev.tactus.testkit.thicket.Thicket;
import org.junit.jupiter.api.Test;

class BrowserReplayIT {
  @Test
  void aGraphIsReadCopiedAndHashedAlikeInABrowser() {
    Matches<Thicket, Thicket.Plant> matches = Matches.of(Thicket.GAME).count(6).ticks(120);

    Determinism.check(matches);
    BrowserReplay.check(matches);
  }

  @Test
  void everyKindOfCollectionIsReadCopiedAndHashedAlikeInABrowser() {
    Matches<Bazaar, Bazaar.Deal> matches = Matches.of(Bazaar.GAME).count(12);

    Determinism.check(matches);
    BrowserReplay.check(matches);
  }

  @Test
  void aDifferenceIsReportedWithItsTickAndField() {
    try (var browser = Browser.chromium()) {
      assertThatThrownBy(() -> BrowserReplay.check(browser, Matches.of(BrokenBazaar.GAME).count(1)))
          .hasMessageStartingWith("At tick 9, motto is \"")
          .hasMessageContaining("\" in " + browser.version())
          .hasMessageContaining("System.getProperty differs from one machine to the next")
          .hasMessageNotContaining("The rules pass");
    }
  }
}
