package dev.tactus.core;

import dev.tactus.engine.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player or a spectator said. Show its name and text as text, never as markup.
 *
 * @param player null for a spectator, whose name may be the same as a player's
 */
public record ChatLine(@Nullable PlayerId player, String name, String text) {
  /** The most that one line can have, in UTF-16 units. */
  public static final int MAX_LENGTH = 500;
}
