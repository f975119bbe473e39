package dev.tactus.testkit.bazaar;

import dev.tactus.engine.Game;

/** Depends on a system property, which is the same in every run but not in a browser. */
public final class BrokenBazaar extends Bazaar.Rules {
  public static final Game<Bazaar, Bazaar.Deal> GAME = Bazaar.game(new BrokenBazaar());

  @Override
  public void update(Bazaar bazaar) {
    bazaar.motto = bazaar.tick() < 9 ? "" : "on " + System.getProperty("os.name");
  }
}
