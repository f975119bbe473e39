package dev.tactus.browser.internal;

import dev.tactus.browser.View;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLImageElement;

/** What a game's author chose, kept here so that it need not be public to be read. */
public abstract class PageSettings<S extends GameState, I> {
  /** An image's file, and what takes it once it has loaded. */
  public record ImageFile(String name, Consumer<HTMLImageElement> receiver) {}

  final Game<S, I> game;
  final Supplier<View<S, I>> views;
  protected final Map<String, Object> variants = new LinkedHashMap<>();
  protected final List<ImageFile> images = new ArrayList<>();
  protected final List<String> sounds = new ArrayList<>();
  protected String title;
  protected String help = "";
  protected int width = 640;
  protected int height = 480;
  protected boolean fillsWindow;
  protected boolean joystick;
  protected boolean multiTouch;
  protected boolean offline;
  protected boolean confirmedEffects;

  protected PageSettings(Game<S, I> game, Supplier<View<S, I>> views) {
    this.game = game;
    this.views = views;
    title = game.name();
  }
}
