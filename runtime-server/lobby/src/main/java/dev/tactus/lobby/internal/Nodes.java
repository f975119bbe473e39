package dev.tactus.lobby.internal;

import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.lobby.LobbyConfig;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.Node;
import dev.tactus.room.HostedGame;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.NodeStore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;

/** Starts nodes. */
public final class Nodes {
  private Nodes() {}

  /**
   * Starts a node, which begins to load the rooms that it finds in the store.
   *
   * @param loops each one thread, which the caller stops after {@link Node#drain}
   * @param defaultStore opens the store if the configuration has none; the node closes that one
   */
  public static Node start(
      LobbyConfig<?> config,
      List<? extends ScheduledExecutorService> loops,
      Supplier<RoomStore> defaultStore) {
    if (config.games().isEmpty()) {
      throw new IllegalArgumentException("The server has no game. Add one with config.game(...).");
    }
    Map<String, ServedGame> games = new LinkedHashMap<>();
    for (HostedGame<?, ?> hosted : config.games()) {
      String name = hosted.game().name();
      long fingerprint = Fingerprint.of(hosted.game());
      games.put(name, new ServedGame(hosted, fingerprint, new GameMeters(config.meters(), name)));
    }

    NodeStore store = NodeStore.of(Objects.requireNonNullElseGet(config.store(), defaultStore));

    var threads = new Threads();
    var unused = store.broken().thenAccept(threads.vitals::fail);

    var services =
        new Services(
            config,
            games,
            store,
            loops.stream().map(executor -> new RoomLoop(executor, store, threads.vitals)).toList(),
            threads,
            new Quotas(config.limits()),
            new Incidents());
    config.meters().gauge("tactus.connections", services.quotas(), Quotas::connections);
    Budget memory = services.quotas().memory;
    config.meters().gauge("tactus.memory.budget.bytes", memory, Budget::totalBytes);
    config.meters().gauge("tactus.memory.held.bytes", memory, Budget::heldBytes);
    return new LocalNode(services);
  }
}
