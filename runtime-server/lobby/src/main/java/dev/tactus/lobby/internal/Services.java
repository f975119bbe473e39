package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.lobby.LobbyConfig;
import dev.tactus.store.spi.NodeStore;
import java.util.List;
import java.util.Map;

/** What all the parts of one node share. */
record Services(
    LobbyConfig<?> config,
    Map<String, ServedGame> games,
    NodeStore store,
    List<RoomLoop> loops,
    Threads threads,
    Quotas quotas,
    Incidents incidents) {

  ServedGame game(String name) {
    ServedGame game = games.get(name);
    if (game == null) {
      throw new Dismissal(
          CloseReason.NOT_FOUND,
          "This server has no such game. It has " + String.join(", ", games.keySet()) + ".");
    }
    return game;
  }

  String address() {
    return config.internal().isEmpty() ? config.advertised() : config.internal();
  }
}
