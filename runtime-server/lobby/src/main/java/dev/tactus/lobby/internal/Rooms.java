package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.Phase;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.store.RoomName;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rooms of this node. The control thread changes them; any thread may look. */
final class Rooms {
  /**
   * A wish for a new room.
   *
   * @param payer the address whose memory the room takes
   * @param charge counts it against the client's limits, or throws
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Wish(byte[] options, String payer, Runnable charge) {}

  record Found(RunningRoom room, boolean created) {}

  /** So that a room that fails whenever it runs does not have a thread to itself. */
  private static final Duration RELOAD_DELAY = Duration.ofSeconds(1);

  private static final Closed RESTARTING =
      new Closed(CloseReason.TRY_AGAIN, "The server is restarting.");

  private final Services services;
  private final Cluster cluster;
  private final KeptRooms kept = new KeptRooms();
  private final Opener opener;
  private final Map<RoomName, RunningRoom> running = new ConcurrentHashMap<>();
  private final Map<RoomName, CompletableFuture<Found>> opening = new HashMap<>();
  private Consumer<RunningRoom> onChange = room -> {};
  private final Set<RunningRoom> finishing = ConcurrentHashMap.newKeySet();
  private volatile boolean draining;

  Rooms(Services services, Cluster cluster) {
    this.services = services;
    this.cluster = cluster;
    opener =
        new Opener(
            services, kept, room -> services.threads().onControl(() -> onChange.accept(room)));
  }

  /** Has {@code listener} told when a room opens or ends, or a quick match has a seat free. */
  void onChange(Consumer<RunningRoom> listener) {
    onChange = listener;
  }

  Collection<RunningRoom> all() {
    return running.values();
  }

  @Nullable RunningRoom get(RoomName name) {
    return running.get(name);
  }

  boolean isDraining() {
    return draining;
  }

  /** Sends a client to another node if this one is stopping, unless its match may finish here. */
  void refuseIfDraining(RoomName name) {
    RunningRoom room = running.get(name);
    if (draining && (room == null || !finishing.contains(room))) {
      // Clients with no room in mind spread over the other nodes.
      var key = name.name().isEmpty() ? new RoomName(name.game(), Names.forPublicRoom()) : name;
      throw cluster.successorOf(key).map(Dismissal::movedTo).orElse(new Dismissal(RESTARTING));
    }
  }

  boolean isFull() {
    return running.size() + opening.size() >= services.config().limits().rooms();
  }

  /** Notes that a room is no longer stored. */
  void forget(RoomName name) {
    kept.forget(name);
  }

  boolean isUnloadable(RoomName name) {
    return kept.contains(name);
  }

  boolean isHere(RoomName name) {
    return running.containsKey(name) || opening.containsKey(name);
  }

  List<KeptRooms.Kept> kept() {
    return kept.list();
  }

  /** Does as the operator chose with a room that did not load. */
  CompletableFuture<Void> decide(ServedGame game, RoomName name, KeptRooms.Choice choice) {
    refuseIfDraining(name);
    CompletableFuture<Found> underWay = opening.get(name);
    if (underWay != null) {
      return underWay
          .handle((found, failure) -> choice)
          .thenComposeAsync(same -> decide(game, name, same), services.threads().control);
    }
    if (!kept.contains(name)) {
      throw new Dismissal(CloseReason.NOT_FOUND, "No such room is waiting for a decision.");
    }
    return choice == KeptRooms.Choice.CLOSE
        ? opener.close(name)
        : CompletableFuture.allOf(open(game, name, Budget.NODE, null, choice));
  }

  CompletableFuture<RunningRoom> find(ServedGame game, String name) {
    return find(game, name, Budget.NODE);
  }

  /** Finds a room. If that means loading it, it takes the memory of the address {@code payer}. */
  CompletableFuture<RunningRoom> find(ServedGame game, String name, String payer) {
    return locate(game, new RoomName(game.name(), name), payer, null).thenApply(Found::room);
  }

  CompletableFuture<Found> findOrCreate(ServedGame game, String name, Wish wish) {
    return locate(game, new RoomName(game.name(), name), wish.payer(), wish);
  }

  /** Takes no more rooms, and notes which matches may finish here if {@code lettingFinish}. */
  void refuseJoins(boolean lettingFinish) {
    running.values().stream()
        .filter(room -> lettingFinish && room.listing.phase() == Phase.RUNNING)
        .filter(room -> !room.game.hosted().timeToFinish().isZero())
        .forEach(finishing::add);
    draining = true;
  }

  int finishing() {
    return finishing.size();
  }

  /** Saves each of those rooms when its match or its time is over, and the others now. */
  CompletableFuture<Void> finishMatches() {
    running.values().stream()
        .filter(room -> !finishing.contains(room))
        .forEach(
            room -> {
              var unused = save(room);
            });
    return CompletableFuture.allOf(
        finishing.stream().map(this::finish).toArray(CompletableFuture<?>[]::new));
  }

  private CompletableFuture<Void> finish(RunningRoom room) {
    var over = new CompletableFuture<Void>();
    room.onListing =
        () -> {
          if (room.listing.phase() != Phase.RUNNING) {
            over.complete(null);
          }
        };
    room.onListing.run();
    return over.completeOnTimeout(
            null, room.game.hosted().timeToFinish().toMillis(), TimeUnit.MILLISECONDS)
        .runAfterEither(
            room.ended,
            () -> {
              finishing.remove(room);
              var unused = save(room);
            });
  }

  /** Saves and releases every room, those that are still opening too. */
  CompletableFuture<Void> drain() {
    List<CompletableFuture<?>> saved = new ArrayList<>();
    running.values().forEach(room -> saved.add(save(room)));
    for (CompletableFuture<Found> found : List.copyOf(opening.values())) {
      saved.add(found.thenCompose(it -> save(it.room())).handle((nothing, failure) -> true));
    }
    return CompletableFuture.allOf(saved.toArray(CompletableFuture<?>[]::new));
  }

  /**
   * Sends away the clients of the rooms that the store has not saved. They saw nothing unstored.
   */
  CompletableFuture<Void> abandon() {
    return CompletableFuture.allOf(
        running.values().stream()
            .map(
                room -> {
                  Closed why = restarting(room.name);
                  return CompletableFuture.runAsync(
                      () -> room.run(() -> room.driver.abandon(why)), room.loop);
                })
            .toArray(CompletableFuture<?>[]::new));
  }

  private CompletableFuture<Void> save(RunningRoom room) {
    Closed why = restarting(room.name);
    room.execute(() -> room.unload(why));
    return room.ended;
  }

  private Closed restarting(RoomName name) {
    return cluster
        .successorOf(name)
        .filter(address -> !cluster.relays())
        .map(address -> Dismissal.movedTo(address).why)
        .orElse(RESTARTING);
  }

  private CompletableFuture<Found> locate(
      ServedGame game, RoomName name, String payer, @Nullable Wish wish) {
    refuseIfDraining(name);
    RunningRoom room = running.get(name);
    if (room != null && room.isResting()) {
      // It can be loaded again once the store has let go of it.
      return room.ended.thenComposeAsync(
          released -> {
            running.remove(name, room);
            return locate(game, name, payer, wish);
          },
          services.threads().control);
    }
    if (room != null) {
      return CompletableFuture.completedFuture(new Found(room, false));
    }
    CompletableFuture<Found> underWay = opening.get(name);
    if (underWay == null) {
      return kept.recentFailure(name)
          .map(CompletableFuture::<Found>failedFuture)
          .orElseGet(() -> open(game, name, payer, wish, null));
    }
    // Another client's failure need not be this one's: its options may have been refused.
    return underWay
        .thenApply(found -> new Found(found.room(), false))
        .exceptionallyComposeAsync(
            failure ->
                isPersonal(failure)
                    ? locate(game, name, payer, wish)
                    : CompletableFuture.failedFuture(failure),
            services.threads().control);
  }

  private static boolean isPersonal(Throwable failure) {
    return Dismissal.unwrap(failure) instanceof Dismissal dismissal
        && List.of(CloseReason.NOT_FOUND, CloseReason.REFUSED, CloseReason.LIMIT)
            .contains(dismissal.why.reason());
  }

  private CompletableFuture<Found> open(
      ServedGame game,
      RoomName name,
      String payer,
      @Nullable Wish wish,
      KeptRooms.@Nullable Choice choice) {
    int limit = services.config().limits().rooms();

    CompletableFuture<Found> found =
        opener
            .open(game, name, payer, wish, choice, isFull() ? limit : 0)
            .whenCompleteAsync(
                (opened, failure) -> {
                  opening.remove(name);
                  if (failure == null) {
                    register(opened.room());
                  }
                },
                services.threads().control);
    opening.put(name, found);
    return found;
  }

  private void register(RunningRoom room) {
    room.reload =
        () ->
            CompletableFuture.completedFuture(room.name.name())
                .thenComposeAsync(name -> find(room.game, name), services.threads().control);
    running.put(room.name, room);
    room.game.meters().rooms.incrementAndGet();
    onChange.accept(room);
    var unused =
        room.ended.thenRunAsync(
            () -> {
              if (room.failed) {
                var unusedTimer = services.threads().after(RELOAD_DELAY, () -> unregister(room));
              } else {
                unregister(room);
              }
            },
            services.threads().control);
  }

  private void unregister(RunningRoom room) {
    running.remove(room.name, room);
    room.loop.rooms.decrementAndGet();
    room.game.meters().rooms.decrementAndGet();
    onChange.accept(room);
    if (room.failed && !draining) {
      // It plays on or, if its rules threw, shows among those that wait for the operator.
      var unused = find(room.game, room.name.name());
    }
  }
}
