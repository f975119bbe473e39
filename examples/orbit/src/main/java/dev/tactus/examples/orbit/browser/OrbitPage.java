package dev.tactus.examples.orbit.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.orbit.rules.Action;
import dev.tactus.examples.orbit.rules.Orbit;
import dev.tactus.examples.orbit.rules.Space;

/** The page of orbit. */
public final class OrbitPage {
  public static final GamePage<Space, Action> PAGE =
      GamePage.of(Orbit.GAME, OrbitView::new)
          .title("Orbit")
          .help(
              "Press and drag to aim, further from your ape for more force, and let go to throw."
                  + " Keys: ← → walk, ↑ ↓ aim, hold Space to throw. Every planet pulls on a banana."
                  + " A hit scores a point; hitting yourself costs one. A right click or F zaps,"
                  + " and stuns. A second player here has the arrows, Enter and the right Shift.")
          .variant("First to 5", new Orbit.Options(5))
          .variant("First to 10", new Orbit.Options(10))
          .sounds(OrbitSounds.THROW, OrbitSounds.ZAP, OrbitSounds.BLAST, OrbitSounds.HIT)
          .offline()
          .size(Space.WIDTH, Space.HEIGHT);

  private OrbitPage() {}

  public static void main(String[] args) {
    PAGE.start();
  }
}
