package dev.tactus.lobby.internal;

import dev.tactus.store.RoomName;
import dev.tactus.store.spi.StoredNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;

/** The other nodes that share the store, as last seen. Any thread may ask. */
final class Cluster {
  private static final int MAX_FALLBACKS = 3;

  private final Services services;
  private volatile List<String> known = List.of();
  private volatile List<String> others = List.of();

  Cluster(Services services) {
    this.services = services;
  }

  /**
   * Orders nodes by their claim to a room. Every node gets the same order, so a dead node's rooms
   * spread over the living, and each room's clients all go to the same one.
   */
  private static List<String> ranked(RoomName room, List<String> addresses) {
    long seed = (long) room.toString().hashCode() << 32;
    Comparator<String> byScore =
        Comparator.comparingLong(it -> new SplittableRandom(seed + it.hashCode()).nextLong());
    return addresses.stream().sorted(byScore.thenComparing(Comparator.naturalOrder())).toList();
  }

  /** Announces this node, or withdraws it, and says whether the living nodes have changed. */
  CompletableFuture<Boolean> refresh(boolean withdraw) {
    if (services.address().isEmpty()) {
      return CompletableFuture.completedFuture(false);
    }
    return services
        .store()
        .nodes(withdraw ? "" : services.address())
        .thenApplyAsync(this::update, services.threads().control);
  }

  List<String> known() {
    return known;
  }

  boolean isAlone() {
    return others.isEmpty();
  }

  /** Returns the node that takes {@code room} if this one goes. */
  Optional<String> successorOf(RoomName room) {
    return ranked(room, others).stream().findFirst();
  }

  List<String> fallbacksOf(RoomName room) {
    return isAlone() ? List.of() : ranked(room, others).stream().limit(MAX_FALLBACKS).toList();
  }

  /** Returns whether {@code room} falls to this node when it has no owner. */
  boolean inherits(RoomName room) {
    List<String> living = new ArrayList<>(others);
    living.add(services.address());
    return ranked(room, living).get(0).equals(services.address());
  }

  private boolean update(List<StoredNode> nodes) {
    List<String> before = others;
    known = nodes.stream().map(StoredNode::address).toList();
    others =
        nodes.stream()
            .filter(node -> node.alive() && !node.address().equals(services.address()))
            .map(StoredNode::address)
            .sorted()
            .toList();
    return !others.equals(before);
  }
}
