package dev.tactus.browser;

import dev.tactus.engine.Player;
import java.util.List;
import java.util.function.Consumer;

/**
 * The column beside the canvas, or under it on a phone. A view lists its contents from the top in
 * every frame, and the page changes only what differs. Strings show as text, never as markup.
 * Buttons and swatches that follow each other share a row.
 */
public interface Panel {
  /** Adds a section's title. */
  void heading(String text);

  /** Adds a paragraph. */
  void text(String text);

  /** Adds a large line, such as a countdown. */
  void banner(String text);

  /** Adds a player in the colour of {@link Colors#of}, with a value such as a score. */
  default void player(Player player, String value) {
    player(player, Colors.of(player.id()), value);
  }

  /**
   * Adds a player, marked as you, the host, a bot or away. The host gets a button to remove the
   * player. The page's cards show the player with this colour and value too.
   */
  void player(Player player, String color, String value);

  /** Adds a line with a coloured dot, a label and a value. */
  void row(String color, String label, String value);

  /**
   * Adds lines that scroll, with the last in sight. A player's name that begins a line, perhaps
   * after a mark and a space, shows in the colour that {@link #player} was given.
   */
  void log(List<String> lines);

  /** Adds a button. */
  void button(String label, Runnable action);

  /** Adds a button that is held down. */
  void holdButton(String label, Runnable down, Runnable up);

  /** Adds a button that shows a colour. */
  void swatch(String color, boolean selected, Runnable action);

  /** Adds a text field, which Enter submits and empties. It keeps its text and focus meanwhile. */
  void field(String placeholder, int maxLength, Consumer<String> onEnter);

  /** Adds a {@link #field} that takes the keyboard from the game as it appears. */
  void prompt(String placeholder, int maxLength, Consumer<String> onEnter);
}
