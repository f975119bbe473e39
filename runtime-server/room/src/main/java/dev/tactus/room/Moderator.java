package dev.tactus.room;

import dev.tactus.core.ChatLine;
import org.jspecify.annotations.Nullable;

/** Reviews chat before anyone sees it. It runs on the room's thread, and must not block. */
@FunctionalInterface
public interface Moderator {
  /**
   * Returns the text to show, which may differ from what was typed.
   *
   * @param user the id that the authenticator gave, or null for a guest
   * @throws dev.tactus.engine.InvalidEvent to show nothing, and tell the sender why
   */
  String review(String room, @Nullable String user, ChatLine line);
}
