package dev.tactus.examples.puck.offline;

import dev.tactus.examples.puck.browser.PuckPage;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.offline.OfflinePage;

/** Plays puck against bots, inside the page. */
public final class PuckOffline {
  private PuckOffline() {}

  public static void main(String[] args) {
    OfflinePage.start(PuckPage.PAGE, PuckHost.HOSTED);
  }
}
