package dev.tactus.lobby.internal;

import dev.tactus.store.RoomName;
import dev.tactus.store.spi.StoredNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The other nodes that share the store, as last seen. Any thread may ask. */
public final class Cluster {
  private static final Logger LOG = LoggerFactory.getLogger(Cluster.class);
  private static final int MAX_FALLBACKS = 3;

  /** For five seconds or more, by when the lease of this node's last life has lapsed. */
  private static final int LOOKS_AT_A_NAMESAKE = 10;

  private final Services services;
  private volatile NodeCard own;
  private volatile List<String> known = List.of();
  private volatile List<NodeCard> others = List.of();
  private int looksAtNamesake;

  Cluster(Services services) {
    this.services = services;
    own = NodeCard.of(services.address(), services.games().values());
  }

  /**
   * Orders nodes by their claim to a room. Every node gets the same order, so a dead node's rooms
   * spread over the living, and each room's clients all go to the same one.
   */
  private static List<String> ranked(RoomName room, Stream<NodeCard> nodes) {
    long seed = (long) room.toString().hashCode() << 32;
    Comparator<String> byScore =
        Comparator.comparingLong(it -> new SplittableRandom(seed + it.hashCode()).nextLong());
    return nodes
        .map(NodeCard::address)
        .distinct()
        .sorted(byScore.thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  /** Announces this node, or withdraws it, and says whether the living nodes have changed. */
  CompletableFuture<Boolean> refresh(boolean withdraw) {
    if (services.address().isEmpty()) {
      return CompletableFuture.completedFuture(false);
    }
    return services
        .store()
        .nodes(withdraw ? "" : own.text())
        .thenApplyAsync(this::update, services.threads().control);
  }

  /** From the next refresh on, the others send this node only those who are in its rooms. */
  void beginFinishing() {
    own = own.asFinishing();
  }

  /** Returns whether clients are relayed to their rooms, and never told where a node is. */
  public boolean relays() {
    return !services.config().internal().isEmpty();
  }

  public NodeCard own() {
    return own;
  }

  /** Returns the living nodes besides this one, those that are finishing included. */
  public List<NodeCard> others() {
    return others;
  }

  Optional<NodeCard> at(String address) {
    return others.stream().filter(node -> node.address().equals(address)).findFirst();
  }

  List<String> known() {
    return known;
  }

  boolean isAlone() {
    return others.isEmpty();
  }

  /** Returns the first in rank of the other nodes that take new clients with these rules. */
  Optional<String> firstToRun(RoomName room, long fingerprint) {
    return ranked(room, ready().filter(node -> node.runs(room.game(), fingerprint))).stream()
        .findFirst();
  }

  /** Returns the node that takes {@code room} if this one goes. */
  Optional<String> successorOf(RoomName room) {
    return ranked(room, alike(room.game())).stream()
        .findFirst()
        .or(() -> ranked(room, ready()).stream().findFirst());
  }

  List<String> fallbacksOf(RoomName room) {
    return isAlone() || relays()
        ? List.of()
        : ranked(room, ready()).stream().limit(MAX_FALLBACKS).toList();
  }

  /** Returns whether {@code room} falls to this node, of those with its rules. */
  boolean inherits(RoomName room) {
    return ranked(room, Stream.concat(alike(room.game()), Stream.of(own)))
        .get(0)
        .equals(own.address());
  }

  /** Returns whether a stranger may be sent to {@code address} for a match of {@code game}. */
  boolean takesPlayers(String address, String game) {
    return alike(game).anyMatch(node -> node.address().equals(address));
  }

  private Stream<NodeCard> ready() {
    return others.stream().filter(node -> !node.finishing());
  }

  private Stream<NodeCard> alike(String name) {
    ServedGame game = services.games().get(name);
    return ready().filter(node -> game != null && node.runs(name, game.fingerprint()));
  }

  private boolean update(List<StoredNode> nodes) {
    List<NodeCard> before = others;
    known = nodes.stream().map(it -> NodeCard.parse(it.address()).address()).distinct().toList();
    List<NodeCard> living =
        nodes.stream()
            .filter(StoredNode::alive)
            .map(node -> NodeCard.parse(node.address()))
            .filter(node -> !node.key().equals(own.key()))
            .sorted(Comparator.comparing(NodeCard::text))
            .toList();
    others = living.stream().filter(node -> !node.address().equals(own.address())).toList();
    looksAtNamesake = others.size() < living.size() ? looksAtNamesake + 1 : 0;
    if (looksAtNamesake == LOOKS_AT_A_NAMESAKE) {
      LOG.error(
          "Another node also has the address {}, so some players cannot reach their rooms. If that"
              + " is a load balancer's, give each node its own address with --internal.",
          own.address());
    }
    return !others.equals(before);
  }
}
