package dev.tactus.browser.internal;

import dev.tactus.browser.GamePage;
import dev.tactus.browser.GamePages;
import dev.tactus.browser.spi.LocalServer;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.engine.GameState;
import dev.tactus.testkit.TestPlayer;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.TextMetrics;

/** The Java half of a game's page, for one player of a test room. It stands in for the scripts. */
final class PageWithoutBrowser<S extends GameState, I> {
  record Item(String kind, String id, String label, String value, String color, String note) {}

  final TestPlayer<S, I> player;
  final LiveSession<S, I> session;
  private final List<String> toasts = new ArrayList<>();
  private final List<String> sounds = new ArrayList<>();
  private final Items card = new Items();
  private final Items panel = new Items();

  PageWithoutBrowser(GamePage<S, I> page, TestPlayer<S, I> player) {
    this.player = player;
    TextMetrics metrics = fake(TextMetrics.class, (method, values) -> 1.0);
    var context =
        fake(
            CanvasRenderingContext2D.class,
            (method, values) ->
                switch (method) {
                  case "measureText" -> metrics;
                  case "getGlobalAlpha" -> 1.0;
                  default -> null;
                });
    Screen screen =
        fake(
            Screen.class,
            (method, values) ->
                switch (method) {
                  case "getContext" -> context;
                  case "getCard" -> card;
                  case "getPanel" -> panel;
                  case "toast" -> toasts.add(plain((String) values[0]));
                  case "play" -> sounds.add((String) values[0]);
                  default -> null;
                });
    Map<String, Object> joining =
        Map.of("getSeating", "QUICK_MATCH", "isSpectator", false, "getDatagramUse", "NEVER");
    ClientShell shell =
        fake(
            ClientShell.class,
            (method, values) ->
                method.equals("getOptions") ? null : joining.getOrDefault(method, ""));
    session = new ScriptClient<>(GamePages.settingsOf(page), shell, new Seated()).show(screen);
    session.draw();
  }

  /** Draws a frame, and returns the card over the canvas. */
  List<Item> card() {
    session.draw();
    return card.items;
  }

  List<Item> panel() {
    session.draw();
    return panel.items;
  }

  /** Returns every line of the card and the panel. */
  List<String> text() {
    var items = new ArrayList<>(card());
    items.addAll(panel.items);
    return items.stream().map(Item::label).toList();
  }

  List<String> toasts() {
    session.draw();
    return toasts;
  }

  List<String> sounds() {
    session.draw();
    return sounds;
  }

  void click(double x, double y) {
    session.pointer("DOWN", x, y, "LEFT", 0);
    session.pointer("UP", x, y, "LEFT", 0);
  }

  /** Drops the marks that keep a name's direction to itself, and makes every space a plain one. */
  private static String plain(String text) {
    return text.replaceAll("[\u2068\u2069]", "").replace('\u00a0', ' ');
  }

  private static <T> T fake(Class<T> type, BiFunction<String, Object[], Object> answers) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, values) -> answers.apply(method.getName(), values)));
  }

  private static final class Items implements ItemList {
    List<Item> items = new ArrayList<>();

    @Override
    public void begin() {
      items = new ArrayList<>();
    }

    @Override
    public void add(String kind, String id, String label, String value, String color, String note) {
      items.add(new Item(kind, id, plain(label), value, color, note));
    }

    @Override
    public void end() {}
  }

  /** Gives the page the client that the test room has seated, and whose time the test drives. */
  private final class Seated implements LocalServer<S, I> {
    @Override
    public Client<S, I> join(JoinOptions options) {
      return (Client<S, I>) player.client();
    }

    @Override
    public long advance() {
      return Client.NO_DEADLINE;
    }
  }
}
