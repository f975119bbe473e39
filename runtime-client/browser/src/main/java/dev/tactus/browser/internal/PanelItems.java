package dev.tactus.browser.internal;

import dev.tactus.browser.Panel;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects a panel's contents in each frame, and tells the page only when they have changed. */
final class PanelItems implements Panel {
  private record Item(
      String kind, String id, String label, String value, String color, String note) {}

  private final ItemList page;
  private final ViewSession<?, ?> session;
  private final List<Consumer<String>> actions = new ArrayList<>();
  private List<Item> items = new ArrayList<>();
  private List<Item> shown = List.of();
  private final List<Runnable> releases = new ArrayList<>();

  PanelItems(ItemList page, ViewSession<?, ?> session) {
    this.page = page;
    this.session = session;
  }

  void clear() {
    items = new ArrayList<>();
    actions.clear();
  }

  /** Shows what has been added since {@link #clear}. */
  void show() {
    if (!items.equals(shown)) {
      shown = items;
      page.begin();
      for (Item item : items) {
        page.add(item.kind, item.id, item.label, item.value, item.color, item.note);
      }
      page.end();
    }
  }

  /** Runs the action of the item at {@code index}, or ends what is held if that is -1. */
  void activate(int index, String text) {
    if (index >= 0) {
      actions.get(index).accept(text);
    } else {
      releases.forEach(Runnable::run);
      releases.clear();
    }
  }

  @Override
  public void heading(String text) {
    line("heading", "", text);
  }

  @Override
  public void text(String text) {
    line("text", "", text);
  }

  @Override
  public void banner(String text) {
    line("banner", "", text);
  }

  @Override
  public void player(Player player, String color, String value) {
    Lineup.Look look = session.lineup.lookOf(player.id());
    look.color = color;
    look.value = value;
    playerAsShown(player);
  }

  /** Adds a player with the colour and the value that the view last gave. */
  void playerAsShown(Player player) {
    Lineup.Look look = session.lineup.lookOf(player.id());
    String removableSeat = session.mayKick(player) ? String.valueOf(player.id().value()) : "";
    add(
        new Item("row", removableSeat, player.name(), look.value, look.color, noteOn(player)),
        unused -> {});
  }

  private String noteOn(Player player) {
    GameState state = session.current();
    if (state.player(player.id()) == null) {
      return "left";
    }
    List<String> notes = new ArrayList<>();
    if (session.localPlayers().contains(player.id())) {
      notes.add("you");
    }
    if (player.id().equals(session.host())) {
      notes.add("host");
    }
    if (player.bot() || player.away() || player.wantsRematch()) {
      notes.add(player.bot() ? "bot" : player.away() ? "away" : "ready");
    }
    return String.join(", ", notes);
  }

  @Override
  public void row(String color, String label, String value) {
    add(new Item("row", "", label, value, color, ""), unused -> {});
  }

  @Override
  public void log(List<String> lines) {
    line("log", "", "");
    for (String text : lines) {
      Player speaker = speakerOf(text);
      spoken(text, speaker == null ? null : speaker.id(), speaker == null ? "" : speaker.name());
    }
  }

  /** Adds a line to a log, with {@code name} in the colour of its seat, if it has one. */
  void spoken(String text, @Nullable PlayerId seat, String name) {
    String color = seat == null ? "" : session.lineup.colorOf(seat);
    add(new Item("line", "", text, name, color, ""), unused -> {});
  }

  /** Returns the player with the longest name that begins a line, or follows a mark there. */
  private @Nullable Player speakerOf(String line) {
    int afterMark = line.length() > 2 && line.charAt(1) == ' ' ? 2 : 0;
    Player speaker = null;
    for (Player player : session.current().players()) {
      String name = player.name();
      if ((hasWordAt(line, 0, name) || hasWordAt(line, afterMark, name))
          && (speaker == null || name.length() > speaker.name().length())) {
        speaker = player;
      }
    }
    return speaker;
  }

  private static boolean hasWordAt(String line, int start, String word) {
    int end = start + word.length();
    return end < line.length()
        && line.startsWith(word, start)
        && (line.charAt(end) == ' ' || line.charAt(end) == ':');
  }

  @Override
  public void button(String label, Runnable action) {
    button("", label, action);
  }

  void button(String id, String label, Runnable action) {
    add(new Item("button", id, label, "", "", ""), text -> action.run());
  }

  @Override
  public void holdButton(String label, Runnable down, Runnable up) {
    add(
        new Item("hold", "", label, "", "", ""),
        text -> {
          releases.add(up);
          down.run();
        });
  }

  @Override
  public void swatch(String color, boolean selected, Runnable action) {
    add(new Item("swatch", "", "", String.valueOf(selected), color, ""), text -> action.run());
  }

  @Override
  public void field(String placeholder, int maxLength, Consumer<String> onEnter) {
    add(new Item("field", "", placeholder, String.valueOf(maxLength), "", ""), onEnter);
  }

  @Override
  public void prompt(String placeholder, int maxLength, Consumer<String> onEnter) {
    add(new Item("field", "", placeholder, String.valueOf(maxLength), "", "focus"), onEnter);
  }

  void line(String kind, String id, String text) {
    add(new Item(kind, id, text, "", "", ""), unused -> {});
  }

  private void add(Item item, Consumer<String> action) {
    items.add(item);
    actions.add(action);
  }
}
