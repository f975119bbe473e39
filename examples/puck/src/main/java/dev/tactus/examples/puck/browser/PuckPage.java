package dev.tactus.examples.puck.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;

/** The page of puck. */
public final class PuckPage {
  public static final GamePage<Rink, Steer> PAGE =
      GamePage.of(Puck.GAME, PuckView::new)
          .title("Puck")
          .help(
              "Yours is the box with the cross. Steer it with the arrow keys, or drag on the rink."
                  + " Knock the puck into the other team's goal. Five goals win.")
          .sounds(PuckView.KNOCK, PuckView.HORN)
          .offline()
          .size(Rink.WIDTH, Rink.HEIGHT)
          .joystick();

  private PuckPage() {}

  public static void main(String[] args) {
    PAGE.start();
  }
}
