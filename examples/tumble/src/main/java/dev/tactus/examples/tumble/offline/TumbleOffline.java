package dev.tactus.examples.tumble.offline;

import dev.tactus.examples.tumble.browser.TumblePage;
import dev.tactus.examples.tumble.server.TumbleHost;
import dev.tactus.offline.OfflinePage;

/** Plays tumble against bots, inside the page. */
public final class TumbleOffline {
  private TumbleOffline() {}

  public static void main(String[] args) {
    OfflinePage.start(TumblePage.PAGE, TumbleHost.HOSTED);
  }
}
