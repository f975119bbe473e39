package dev.tactus.testkit.bazaar;

import dev.tactus.engine.Game;
import java.util.HashSet;
import java.util.List;

/** Depends on the order of a hash set, which is the same in every run but not in a browser. */
public final class BrokenBazaar extends Bazaar.Rules {
  public static final Game<Bazaar, Bazaar.Deal> GAME = Bazaar.game(new BrokenBazaar());

  @Override
  public void update(Bazaar bazaar) {
    var words = new HashSet<>(List.of("salt", "silk", "tea", "rice", "fig"));
    bazaar.motto = bazaar.tick() < 9 ? "" : String.join(" ", words);
  }
}
