package dev.tactus.lobby.internal;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Inbound;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A node's trunks: one from each loop to each node that it relays to, and those of other nodes. */
final class Trunks {
  /** Takes a client that another node relays. */
  interface Arrivals {
    Inbound accept(Link link, Caller caller, int hops);
  }

  private static final Logger LOG = LoggerFactory.getLogger(Trunks.class);

  private record Route(String key, RoomLoop loop) {}

  private final Services services;
  private final Cluster cluster;
  private final NodeClient client;
  private final Map<Route, Trunk> dialled = new ConcurrentHashMap<>();
  private final Set<Trunk> all = ConcurrentHashMap.newKeySet();
  private final AtomicInteger turns = new AtomicInteger();
  private final TokenBucket warnings = TokenBucket.perMinute(1);
  private volatile boolean stopped;

  Trunks(Services services, Cluster cluster, NodeClient client) {
    this.services = services;
    this.cluster = cluster;
    this.client = client;
  }

  /** Returns a trunk to the node at {@code address}, unless no living node is there. */
  Optional<Trunk> to(String address) {
    return cluster.at(address).filter(node -> !stopped).map(this::trunkTo);
  }

  private synchronized Trunk trunkTo(NodeCard node) {
    var route = new Route(node.key(), nextLoop());
    Trunk known = dialled.get(route);
    if (known != null) {
      return known;
    }
    Trunk trunk = keep(new Trunk(route.loop, null));
    dialled.put(route, trunk);
    var socket = new TrunkSocket(trunk);
    var unused =
        trunk.ended.thenAccept(
            cause -> {
              dialled.remove(route);
              warn(node, cause);
            });
    client
        .connect(node, socket)
        .exceptionally(
            failure -> {
              socket.fail(failure);
              return null;
            });
    return trunk;
  }

  private synchronized void warn(NodeCard node, String cause) {
    if (!cause.equals(Trunk.CLOSED) && warnings.trySpend(1, Ticker.nanos())) {
      LOG.warn("Cannot relay clients to the node at {}: {}", node, cause);
    }
  }

  /** Takes a link that another node has opened. */
  Inbound accept(Link link, Arrivals arrivals) {
    Trunk trunk = keep(new Trunk(nextLoop(), (lane, bytes) -> admit(lane, bytes, arrivals)));
    trunk.loop.adopt(link, () -> trunk.start(link));
    return trunk;
  }

  private RoomLoop nextLoop() {
    return services.loops().get(Math.floorMod(turns.getAndIncrement(), services.loops().size()));
  }

  private Trunk keep(Trunk trunk) {
    all.add(trunk);
    var unused = trunk.ended.thenRun(() -> all.remove(trunk));
    return trunk;
  }

  void beat() {
    dialled.values().forEach(trunk -> trunk.loop.execute(trunk::beat));
  }

  /** Ends every trunk, and so sends away the clients that this node relays. */
  CompletableFuture<Void> stop() {
    stopped = true;
    List<Trunk> open = List.copyOf(all);
    open.forEach(trunk -> trunk.loop.execute(() -> trunk.end(Trunk.CLOSED)));
    return CompletableFuture.allOf(
            open.stream().map(trunk -> trunk.ended).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, 1, TimeUnit.SECONDS);
  }

  /** Returns what opens a lane: who the client is, and how many nodes have relayed it. */
  static byte[] opening(Caller caller, int hops) {
    var out = new ByteWriter();
    out.writeUnsigned(hops);
    out.writeBytes(caller.address().getAddress());
    for (Map<String, String> fields : List.of(caller.headers(), caller.cookies())) {
      out.writeUnsigned(fields.size());
      fields.forEach(
          (name, value) -> {
            out.writeString(name);
            out.writeString(value);
          });
    }
    out.writeString(caller.principal());
    return out.toByteArray();
  }

  private static Inbound admit(Link lane, byte[] opening, Arrivals arrivals) {
    var in = new ByteReader(opening);
    try {
      int hops = in.readUnsigned();
      InetAddress address = InetAddress.getByAddress(in.readBytes());
      return arrivals.accept(
          lane, new Caller(address, readFields(in), readFields(in), in.readString()), hops);
    } catch (UnknownHostException | MalformedData malformed) {
      Relay.UNREACHABLE.end(lane);
      return Handshakes.DEAF;
    }
  }

  private static Map<String, String> readFields(ByteReader in) {
    Map<String, String> fields = new HashMap<>();
    for (int left = in.readLength(); left > 0; left--) {
      fields.put(in.readString(), in.readString());
    }
    return fields;
  }
}
