package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.Limits;
import dev.tactus.lobby.spi.Budget;
import java.util.HashMap;
import java.util.Map;

/** Counts what each address uses. Any thread may call it; a method that takes may refuse. */
final class Quotas {
  final Budget memory;

  private final Limits limits;
  private final RateLimit joins;
  private final RateLimit newRooms;
  private final Map<String, Integer> connectionsByNetwork = new HashMap<>();
  private int connections;

  Quotas(Limits limits) {
    this.limits = limits;
    memory = new Budget((long) limits.memoryMib() << 20, (long) limits.memoryPerAddressMib() << 20);
    joins = new RateLimit(limits.joinsPerAddressMinute());
    newRooms = new RateLimit(limits.newRoomsPerAddressMinute());
  }

  /** Returns a holding of {@code bytes}, which the caller must close. */
  Budget.Holding takeMemory(String network, long bytes) {
    Budget.Holding holding = memory.tryOpen(network, bytes);
    if (holding == null) {
      throw new Dismissal(Closed.SHORT_OF_MEMORY);
    }
    return holding;
  }

  /** Counts a connection that takes {@code bytes}, and returns its holding. */
  synchronized Budget.Holding takeConnection(String network, long bytes) {
    if (connections >= limits.connections()) {
      throw new Dismissal(
          CloseReason.TRY_AGAIN,
          "The server is at its limit of " + limits.connections() + " connections.");
    }
    if (connectionsByNetwork.getOrDefault(network, 0) >= limits.connectionsPerAddress()) {
      throw overLimit(limits.connectionsPerAddress() + " connections");
    }
    Budget.Holding holding = takeMemory(network, bytes);
    connections++;
    connectionsByNetwork.merge(network, 1, Integer::sum);
    return holding;
  }

  synchronized void returnConnection(String network) {
    connections--;
    connectionsByNetwork.computeIfPresent(network, (key, held) -> held == 1 ? null : held - 1);
  }

  synchronized int connections() {
    return connections;
  }

  void takeJoin(String network) {
    if (!joins.tryTake(network, Ticker.nanos())) {
      throw overLimit(limits.joinsPerAddressMinute() + " joins a minute");
    }
  }

  void takeNewRoom(String network) {
    if (!newRooms.tryTake(network, Ticker.nanos())) {
      throw overLimit(limits.newRoomsPerAddressMinute() + " new rooms a minute");
    }
  }

  void sweep() {
    joins.sweep(Ticker.nanos());
    newRooms.sweep(Ticker.nanos());
  }

  private static Dismissal overLimit(String limit) {
    return new Dismissal(CloseReason.LIMIT, "Your address is at its limit of " + limit + ".");
  }
}
