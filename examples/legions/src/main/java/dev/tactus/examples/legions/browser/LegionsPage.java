package dev.tactus.examples.legions.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.examples.legions.rules.March;

/** The page of legions. */
public final class LegionsPage {
  public static final GamePage<Campaign, March> PAGE =
      GamePage.of(Legions.GAME, LegionsView::new)
          .title("Legions")
          .help(
              "Click a banner, or drag a box around several, and then click where they should march."
                  + " Forts earn points and refill your ranks. Spears beat horse, horse beats"
                  + " archers, and archers beat spears. The wheel zooms and the arrow keys scroll.")
          .variant("First to 600", new Legions.Options(600))
          .variant("First to 200", new Legions.Options(200))
          .size(ProvinceArt.SIDE, ProvinceArt.SIDE)
          .sounds(LegionsView.FANFARE, LegionsView.LAMENT)
          .offline();

  private LegionsPage() {}

  public static void main(String[] args) {
    PAGE.start();
  }
}
