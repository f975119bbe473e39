package dev.tactus.browser.internal;

import dev.tactus.client.GameClient;
import dev.tactus.core.ChatLine;
import java.util.ArrayList;
import java.util.List;

/** The latest lines of a room's chat, and the field for one's own. */
final class ChatBox {
  private static final int MOST_LINES = 50;

  private final GameClient<?, ?> client;
  private final List<ChatLine> lines = new ArrayList<>();

  ChatBox(GameClient<?, ?> client) {
    this.client = client;
  }

  void add(ChatLine line) {
    lines.add(line);
    if (lines.size() > MOST_LINES) {
      lines.remove(0);
    }
  }

  void describe(PanelItems panel) {
    if (!client.status().hasChat()) {
      return;
    }
    panel.heading("Chat");
    if (!lines.isEmpty()) {
      panel.line("log", "", "");
    }
    for (ChatLine line : lines) {
      // A spectator may have taken a player's name.
      String mark = line.player() == null ? "(watching) " : "";
      panel.spoken(mark + line.name() + ": " + line.text(), line.player(), line.name());
    }
    panel.field("Say something", ChatLine.MAX_LENGTH, client::say);
  }
}
