package dev.tactus.cli.internal;

import static java.util.Map.entry;

import dev.tactus.server.ServerConfig;
import java.time.Duration;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;

/** The names that {@code --limit} takes. */
final class LimitFlags implements Iterable<String> {
  private static final Map<String, ObjIntConsumer<ServerConfig>> SETTERS =
      new TreeMap<>(
          Map.<String, ObjIntConsumer<ServerConfig>>ofEntries(
              entry("sockets", (c, n) -> c.networkLimits().sockets(n)),
              entry("socketsPerAddress", (c, n) -> c.networkLimits().socketsPerAddress(n)),
              entry("requestSeconds", (c, n) -> c.networkLimits().requestSeconds(n)),
              entry("responseSeconds", (c, n) -> c.networkLimits().responseSeconds(n)),
              entry("silenceSeconds", (c, n) -> c.networkLimits().silenceSeconds(n)),
              entry("messagesPerSecond", (c, n) -> c.networkLimits().messagesPerSecond(n)),
              entry("memoryMib", (c, n) -> c.limits().memoryMib(n)),
              entry("memoryPerAddressMib", (c, n) -> c.limits().memoryPerAddressMib(n)),
              entry("connections", (c, n) -> c.limits().connections(n)),
              entry("connectionsPerAddress", (c, n) -> c.limits().connectionsPerAddress(n)),
              entry("rooms", (c, n) -> c.limits().rooms(n)),
              entry("joinsPerAddressMinute", (c, n) -> c.limits().joinsPerAddressMinute(n)),
              entry("newRoomsPerAddressMinute", (c, n) -> c.limits().newRoomsPerAddressMinute(n)),
              entry("handshakeMillis", (c, n) -> c.limits().handshake(Duration.ofMillis(n))),
              entry("slowTickMillis", (c, n) -> c.limits().slowTick(Duration.ofMillis(n))),
              entry("stuckTickMillis", (c, n) -> c.limits().stuckTick(Duration.ofMillis(n))),
              entry("graceMillis", (c, n) -> c.rooms().graceMillis(n)),
              entry("idleMillis", (c, n) -> c.rooms().idleMillis(n)),
              entry("maxSpectators", (c, n) -> c.rooms().maxSpectators(n)),
              entry("maxStateBytes", (c, n) -> c.rooms().maxStateBytes(n)),
              entry("maxUnsentBytes", (c, n) -> c.rooms().maxUnsentBytes(n)),
              entry("inputsPerSecond", (c, n) -> c.rooms().inputsPerSecond(n)),
              entry("hashIntervalMillis", (c, n) -> c.rooms().hashIntervalMillis(n))));

  static void apply(ServerConfig config, String name, int value) {
    ObjIntConsumer<ServerConfig> setter = SETTERS.get(name);
    if (setter == null) {
      throw new IllegalArgumentException(
          "There is no limit \""
              + name
              + "\". Choose from: "
              + String.join(", ", SETTERS.keySet()));
    }
    setter.accept(config, value);
  }

  @Override
  public Iterator<String> iterator() {
    return SETTERS.keySet().iterator();
  }
}
