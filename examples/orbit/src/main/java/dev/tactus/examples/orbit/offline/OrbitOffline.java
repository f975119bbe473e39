package dev.tactus.examples.orbit.offline;

import dev.tactus.examples.orbit.browser.OrbitPage;
import dev.tactus.examples.orbit.server.OrbitHost;
import dev.tactus.offline.OfflinePage;

/** Plays orbit against bots, inside the page. */
public final class OrbitOffline {
  private OrbitOffline() {}

  public static void main(String[] args) {
    OfflinePage.start(OrbitPage.PAGE, OrbitHost.HOSTED);
  }
}
