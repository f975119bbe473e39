package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.lobby.Limits;
import java.util.HashMap;
import java.util.Map;

/** Counts what each address uses. Any thread may call it; a method that takes may refuse. */
final class Quotas {
  private final Limits limits;
  private final RateLimit joins;
  private final RateLimit newRooms;
  private final Map<String, Integer> connectionsByNetwork = new HashMap<>();
  private int connections;

  Quotas(Limits limits) {
    this.limits = limits;
    joins = new RateLimit(limits.joinsPerAddressMinute());
    newRooms = new RateLimit(limits.newRoomsPerAddressMinute());
  }

  synchronized void takeConnection(String network) {
    if (connections >= limits.connections()) {
      throw new Dismissal(
          CloseReason.TRY_AGAIN,
          "The server is at its limit of " + limits.connections() + " connections.");
    }
    if (connectionsByNetwork.getOrDefault(network, 0) >= limits.connectionsPerAddress()) {
      throw overLimit(limits.connectionsPerAddress() + " connections");
    }
    connections++;
    connectionsByNetwork.merge(network, 1, Integer::sum);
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
