package dev.tactus.examples.whist.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.whist.rules.Whist;

/** The module has no view of its own: the club's React page draws the game. */
public final class WhistModule {
  private WhistModule() {}

  public static void main(String[] args) {
    GamePage.of(Whist.GAME, () -> (scene, canvas) -> {}).start();
  }
}
