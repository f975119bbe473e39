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

/** What a game's author chose through a {@code GamePage}. */
public final class PageSettings<S extends GameState, I> {
  /** An image's file, and what takes it once it has loaded. */
  public record ImageFile(String name, Consumer<HTMLImageElement> receiver) {}

  final Game<S, I> game;
  final Supplier<View<S, I>> views;
  public final Map<String, Object> variants = new LinkedHashMap<>();
  public final List<ImageFile> images = new ArrayList<>();
  public final List<String> sounds = new ArrayList<>();
  public String title;
  public String help = "";
  public int width = 640;
  public int height = 480;
  public boolean fillsWindow;
  public boolean joystick;
  public boolean multiTouch;
  public boolean offline;
  public boolean confirmedEffects;

  public PageSettings(Game<S, I> game, Supplier<View<S, I>> views) {
    this.game = game;
    this.views = views;
    title = game.name();
  }
}
