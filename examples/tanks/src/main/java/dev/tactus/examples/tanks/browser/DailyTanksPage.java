package dev.tactus.examples.tanks.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.tanks.rules.DailyTanks;
import dev.tactus.examples.tanks.rules.Square;

/** The page of tanks by the day. */
public final class DailyTanksPage {
  private DailyTanksPage() {}

  public static void main(String[] args) {
    GamePage.of(DailyTanks.GAME, TanksView::new)
        .title("Tanks by the day")
        .help(
            "You have a day for each turn, and lose if it passes. Close the page between turns, and come back by the same link in the same browser. "
                + TanksPage.HELP)
        .sounds(TanksSounds.SHOT, TanksSounds.WRECK, TanksSounds.YOUR_TURN)
        .size(Square.COLUMNS * Square.SIZE_PIXELS, Square.ROWS * Square.SIZE_PIXELS)
        .start();
  }
}
