package dev.tactus.browser;

import dev.tactus.browser.internal.PageSettings;
import dev.tactus.engine.GameState;

/** Opens a {@link GamePage} to tests in other packages. */
public final class GamePages {
  private GamePages() {}

  public static <S extends GameState, I> PageSettings<S, I> settingsOf(GamePage<S, I> page) {
    return page.settings;
  }
}
