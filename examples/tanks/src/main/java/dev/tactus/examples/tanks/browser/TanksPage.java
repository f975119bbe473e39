package dev.tactus.examples.tanks.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.rules.Tanks;

/** The page of tanks. */
public final class TanksPage {
  static final String HELP =
      "Pick one of your tanks, then a bright square to move or a marked enemy to fire. In"
          + " a turn each tank moves up to 2 squares and fires once, up to 2 squares away."
          + " Four hits destroy a tank. Destroy both of the enemy's to win.";

  public static final GamePage<Battle, Order> PAGE =
      GamePage.of(Tanks.GAME, TanksView::new)
          .title("Tanks")
          .help(HELP)
          .variant("45 s a turn", new Tanks.Options(45))
          .variant("15 s a turn", new Tanks.Options(15))
          .sounds(TanksSounds.SHOT, TanksSounds.WRECK, TanksSounds.YOUR_TURN)
          .offline()
          .size(Square.COLUMNS * Square.SIZE_PIXELS, Square.ROWS * Square.SIZE_PIXELS);

  private TanksPage() {}

  public static void main(String[] args) {
    PAGE.start();
  }
}
