package dev.tactus.examples.sketch.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.rules.Studio;

/** The page of sketch. */
public final class SketchPage {
  public static final GamePage<Studio, Pen> PAGE =
      GamePage.of(Sketch.GAME, SketchView::new)
          .title("Sketch")
          .help(
              "Take turns to draw a secret word. The others type guesses until time is up. The"
                  + " first right one earns 5 points each for artist and guesser, who gets up to 10"
                  + " more for speed.")
          .sounds(SketchSounds.YOUR_TURN, SketchSounds.SOLVED, SketchSounds.UNSOLVED)
          .offline()
          .size(Studio.WIDTH, Studio.HEIGHT);

  private SketchPage() {}

  public static void main(String[] args) {
    PAGE.start();
  }
}
