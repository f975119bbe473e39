package dev.tactus.browser.internal;

import dev.tactus.browser.Panel;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects a panel's contents in each frame, and tells the page only when they have changed. */
final class PanelItems implements Panel {
  /** What a panel needs to know of the viewer's place in the room. */
  interface Viewer {
    @Nullable PlayerId me();

    /** Returns what removes {@code player} from the room, or null if the viewer may not. */
    @Nullable Runnable kick(Player player);
  }

  private record Item(
      String kind, String id, String label, String value, String color, String note) {}

  private final ItemList page;
  private final Viewer viewer;
  private final List<Consumer<String>> actions = new ArrayList<>();
  private List<Item> items = new ArrayList<>();
  private List<Item> shown = List.of();
  private final List<Runnable> releases = new ArrayList<>();

  PanelItems(ItemList page, Viewer viewer) {
    this.page = page;
    this.viewer = viewer;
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
    boolean mine = player.id().equals(viewer.me());
    String note = mine ? "you" : player.bot() ? "bot" : player.away() ? "away" : "";
    Runnable kick = viewer.kick(player);
    add(
        new Item("row", kick == null ? "" : "kick", player.name(), value, color, note),
        kick == null ? unused -> {} : text -> kick.run());
  }

  @Override
  public void row(String color, String label, String value) {
    add(new Item("row", "", label, value, color, ""), unused -> {});
  }

  @Override
  public void log(List<String> lines) {
    line("log", "", "");
    for (String text : lines) {
      line("line", "", text);
    }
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

  void line(String kind, String id, String text) {
    add(new Item(kind, id, text, "", "", ""), unused -> {});
  }

  private void add(Item item, Consumer<String> action) {
    items.add(item);
    actions.add(action);
  }
}
