package dev.tactus.lobby.internal;

import dev.tactus.room.spi.Downtime;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * A node's chores: watching its loops and its peers, and loading rooms that are due or have no
 * owner.
 */
final class Upkeep {
  private static final Duration PEERS_PERIOD = Duration.ofMillis(500);
  private static final Duration OUTAGE = Duration.ofSeconds(2);
  private static final Duration TIME_TO_RENEW = Duration.ofSeconds(5);
  private static final Duration SWEEP_PERIOD = Duration.ofSeconds(30);

  /** Few, so that a room that a client asks for does not queue behind thousands that none does. */
  private static final int ADOPTIONS_AT_ONCE = 4;

  private final Services services;
  private final Cluster cluster;
  private final Rooms rooms;
  private final UserRecords records;
  private final Trunks trunks;
  private final List<Future<?>> repeats = new ArrayList<>();
  private final Queue<RoomName> orphans = new ArrayDeque<>();
  private final CompletableFuture<Void> looked = new CompletableFuture<>();
  private final long startNanos = Ticker.nanos();
  private volatile boolean loaded;
  private boolean awaitsOwnLeases = true;
  private boolean refreshing;
  private boolean sweepWanted = true;
  private int adopting;
  private long refreshedNanos = Ticker.nanos();
  private long sweepFromNanos;

  Upkeep(Services services, Cluster cluster, Rooms rooms, UserRecords records, Trunks trunks) {
    this.trunks = trunks;
    this.records = records;
    this.services = services;
    this.cluster = cluster;
    this.rooms = rooms;
  }

  void start() {
    Threads threads = services.threads();
    Duration slowTick = services.config().limits().slowTick();
    repeats.add(threads.every(PEERS_PERIOD, this::refresh));
    repeats.add(threads.every(PEERS_PERIOD, trunks::beat));
    repeats.add(threads.every(PEERS_PERIOD, new Waker(services, rooms)::look));
    repeats.add(
        threads.every(
            Duration.ofNanos(Downtime.HEARTBEAT_NANOS / 2),
            () -> services.loops().forEach(RoomLoop::check)));
    repeats.add(threads.every(SWEEP_PERIOD, this::tidy));
    repeats.add(threads.every(StuckRooms.LOOK_PERIOD, new StuckRooms(services)::look));
    repeats.add(
        threads.every(
            slowTick.dividedBy(2),
            () -> services.loops().forEach(it -> services.incidents().reportIfSlow(it, slowTick))));
    refresh();
  }

  /** Waits a moment for the first look at the store, so that a node with no rooms starts ready. */
  void awaitFirstLook() {
    looked.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
  }

  /** Returns whether it has tried to load every room that it found when it started. */
  boolean hasLoaded() {
    return loaded;
  }

  void stop() {
    repeats.forEach(repeat -> repeat.cancel(false));
    orphans.clear();
  }

  private void tidy() {
    services.quotas().sweep();
    sweepWanted |= !services.address().isEmpty();
  }

  private void refresh() {
    if (refreshing) {
      return;
    }
    refreshing = true;
    var unused =
        cluster
            .refresh(/* withdraw= */ false)
            .thenCompose(this::follow)
            .whenCompleteAsync(
                (nothing, failure) -> {
                  refreshing = false;
                  // The store logs why it failed.
                  sweepWanted |= failure != null;
                },
                services.threads().control);
  }

  private CompletableFuture<Void> follow(boolean peersChanged) {
    if (peersChanged) {
      rooms.all().forEach(this::offerFallbacks);
    }
    if (!cluster.isAlone()) {
      records.closeWhatIsAsked();
    }
    long nowNanos = Ticker.nanos();
    if (nowNanos - refreshedNanos > OUTAGE.toNanos()) {
      // If the store was away, every lease has lapsed. The owners get time to renew theirs, or the
      // first node back would take all their rooms.
      sweepFromNanos = nowNanos + TIME_TO_RENEW.toNanos();
    }
    refreshedNanos = nowNanos;
    sweepWanted |= peersChanged;
    if (!sweepWanted || nowNanos < sweepFromNanos) {
      return CompletableFuture.completedFuture(null);
    }
    sweepWanted = false;
    return services.store().list().thenAcceptAsync(this::sweep, services.threads().control);
  }

  private void offerFallbacks(RunningRoom room) {
    room.loop.execute(
        () -> {
          List<String> addresses = cluster.fallbacksOf(room.name);
          room.sessions.forEach(session -> session.offer(addresses));
        });
  }

  private void sweep(List<StoredRoom> stored) {
    orphans.clear();
    // The leases of this node's last life take a moment to lapse.
    awaitsOwnLeases =
        Ticker.nanos() - startNanos < TIME_TO_RENEW.toNanos()
            && stored.stream()
                .anyMatch(
                    room -> services.address().equals(room.owner()) && !rooms.isHere(room.name()));
    sweepWanted |= awaitsOwnLeases;
    for (StoredRoom room : stored) {
      if (room.owner() == null
          && services.games().containsKey(room.name().game())
          && cluster.inherits(room.name())) {
        orphans.add(room.name());
      }
    }
    adoptMore();
    looked.complete(null);
  }

  private void adoptMore() {
    while (adopting < ADOPTIONS_AT_ONCE && !orphans.isEmpty()) {
      RoomName name = orphans.remove();
      if (!rooms.isDraining() && !rooms.isUnloadable(name)) {
        adopting++;
        var unused =
            rooms
                .find(services.game(name.game()), name.name())
                .whenCompleteAsync(
                    (room, failure) -> {
                      adopting--;
                      sweepWanted |= services.store().fault().isPresent();
                      adoptMore();
                    },
                    services.threads().control);
      }
    }
    loaded |= adopting == 0 && orphans.isEmpty() && !awaitsOwnLeases;
  }
}
