package dev.tactus.examples.legions.offline;

import dev.tactus.examples.legions.browser.LegionsPage;
import dev.tactus.examples.legions.server.LegionsHost;
import dev.tactus.offline.OfflinePage;

/** Plays legions against a bot, inside the page. */
public final class LegionsOffline {
  private LegionsOffline() {}

  public static void main(String[] args) {
    OfflinePage.start(LegionsPage.PAGE, LegionsHost.HOSTED);
  }
}
