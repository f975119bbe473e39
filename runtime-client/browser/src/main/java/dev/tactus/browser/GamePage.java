package dev.tactus.browser;

import dev.tactus.browser.internal.PageModule;
import dev.tactus.browser.internal.PageSettings;
import dev.tactus.browser.spi.LocalServer;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import java.util.function.Supplier;

/**
 * A game's page: its {@link View} in a frame that asks for a name, finds a room, shows the
 * connection, invites others, and offers start, rematch and replays.
 */
public final class GamePage<S extends GameState, I> {
  final PageSettings<S, I> settings;

  private GamePage(Game<S, I> game, Supplier<View<S, I>> views) {
    settings = new PageSettings<>(game, views);
  }

  /** Describes a page that shows {@code game} with a view from {@code views}. */
  public static <S extends GameState, I> GamePage<S, I> of(
      Game<S, I> game, Supplier<View<S, I>> views) {
    return new GamePage<>(game, views);
  }

  /** Sets the title. The default is the game's name. */
  public GamePage<S, I> title(String text) {
    settings.title = text;
    return this;
  }

  /** Says how to play, in plain text. */
  public GamePage<S, I> help(String text) {
    settings.help = text;
    return this;
  }

  /** Sets the canvas's size in the view's own units, 640 by 480 at first. It is scaled to fit. */
  public GamePage<S, I> size(int unitsAcross, int unitsDown) {
    if (unitsAcross < 1 || unitsDown < 1) {
      throw new IllegalArgumentException(
          "A canvas needs a positive size, not " + unitsAcross + " by " + unitsDown);
    }
    settings.width = unitsAcross;
    settings.height = unitsDown;
    return this;
  }

  /**
   * Makes the canvas cover the window, with the panel floating over it. It is then at least as
   * large as {@link #size}, and longer in one direction: ask the {@link Canvas} in each frame.
   */
  public GamePage<S, I> fillWindow() {
    settings.fillsWindow = true;
    return this;
  }

  /** Loads images, with a progress bar, before the view runs. */
  public GamePage<S, I> images(Image... wanted) {
    for (Image image : wanted) {
      if (image.isFile()) {
        settings.images.add(new PageSettings.ImageFile(image.fileName(), image::loaded));
      }
    }
    return this;
  }

  /** Loads sounds, with a progress bar, before the view runs, and adds a mute button. */
  public GamePage<S, I> sounds(Sound... wanted) {
    for (Sound sound : wanted) {
      settings.sounds.add(sound.toString());
    }
    return this;
  }

  /** Reports every finger to {@link View#pointer}, and not only the first. */
  public GamePage<S, I> multiTouch() {
    settings.multiTouch = true;
    return this;
  }

  /** Makes a drag or swipe on the canvas {@link View#steer}, as the arrow keys do. */
  public GamePage<S, I> joystick() {
    settings.joystick = true;
    return this;
  }

  /** Holds effects back until their tick is confirmed, so that none is ever cancelled. */
  public GamePage<S, I> confirmedEffects() {
    settings.confirmedEffects = true;
    return this;
  }

  /**
   * Adds a choice to the menu: rooms with {@code options}, of the type that the game declares. The
   * first is chosen at first. A player who enters an existing room gets that room's options.
   */
  public GamePage<S, I> variant(String label, Object options) {
    settings.variants.put(label, options);
    return this;
  }

  /** Offers play with no server in the menu. The game's module must have an offline entry. */
  public GamePage<S, I> offline() {
    settings.offline = true;
    return this;
  }

  /** Runs the page. Call it from the {@code main} method that the browser module is built from. */
  public void start() {
    PageModule.register(settings, null);
  }

  /** Runs the page with no server. This is for {@code OfflinePage.start}, which a game calls. */
  public void startOn(LocalServer<S, I> server) {
    PageModule.register(settings, server);
  }
}
