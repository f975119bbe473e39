package dev.tactus.examples.tumble.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.tumble.rules.Harbour;
import dev.tactus.examples.tumble.rules.Stick;
import dev.tactus.examples.tumble.rules.Tumble;

/** The page of tumble. */
public final class TumblePage {
  public static final GamePage<Harbour, Stick> PAGE =
      GamePage.of(Tumble.GAME, TumbleView::new)
          .title("Tumble")
          .help(
              "Fly with the arrow keys, WASD or a drag. Your magnet picks up a crate, and Space"
                  + " drops it. Crates on your pier earn points each second, and higher ones earn"
                  + " more. Steal from your rivals' towers, or knock them over.")
          .variant("Two minutes", new Tumble.Options(120))
          .variant("One minute", new Tumble.Options(60))
          .size(Harbour.WIDTH * HarbourArt.METRE, Harbour.HEIGHT * HarbourArt.METRE)
          .sounds(TumbleView.CLANK, TumbleView.SPLASH)
          .joystick()
          .offline();

  private TumblePage() {}

  public static void main(String[] args) {
    PAGE.start();
  }
}
