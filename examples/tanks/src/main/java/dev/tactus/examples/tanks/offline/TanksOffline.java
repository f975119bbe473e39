package dev.tactus.examples.tanks.offline;

import dev.tactus.examples.tanks.browser.TanksPage;
import dev.tactus.examples.tanks.rules.Terrain;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.offline.OfflinePage;

/** Plays tanks against bots, inside the page. */
public final class TanksOffline {
  // A page has no XML parser.
  private static final Terrain LAKE =
      Terrain.drawn(
          "^...^^......",
          "..........^.",
          "...^........",
          ".....~~..^..",
          "..^..~~.....",
          "........^...",
          ".^..........",
          "......^^...^");

  private TanksOffline() {}

  public static void main(String[] args) {
    OfflinePage.start(TanksPage.PAGE, TanksHost.hosted(LAKE));
  }
}
