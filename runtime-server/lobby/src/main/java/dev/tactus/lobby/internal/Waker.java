package dev.tactus.lobby.internal;

import dev.tactus.store.RoomName;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Loads the dormant rooms whose deadlines have come. Every node tries, and the store gives each
 * room to one. It runs on the control thread.
 */
final class Waker {
  /** Few, so that a room that a player asks for does not queue behind thousands. */
  private static final int ROOMS_AT_ONCE = 16;

  private final Services services;
  private final Rooms rooms;
  private boolean looking;

  Waker(Services services, Rooms rooms) {
    this.services = services;
    this.rooms = rooms;
  }

  void look() {
    if (!looking) {
      looking = true;
      // The store logs why it failed.
      var unused =
          wakeAfter(0)
              .whenCompleteAsync((nothing, failure) -> looking = false, services.threads().control);
    }
  }

  /** Skips the rooms that this node could not wake, which are still first in the store's list. */
  private CompletableFuture<Void> wakeAfter(int skip) {
    if (rooms.isDraining() || rooms.isFull()) {
      return CompletableFuture.completedFuture(null);
    }
    long nowMillis = services.config().clock().millis();
    return CompletableFuture.supplyAsync(
            () -> services.store().tasks().dueRooms(nowMillis, skip, ROOMS_AT_ONCE),
            services.threads().waker)
        .thenComposeAsync(page -> wake(page, skip), services.threads().control);
  }

  private CompletableFuture<Void> wake(List<RoomName> page, int skip) {
    List<CompletableFuture<Boolean>> woken = page.stream().map(this::wake).toList();
    return CompletableFuture.allOf(woken.toArray(CompletableFuture<?>[]::new))
        .thenComposeAsync(
            all ->
                page.size() < ROOMS_AT_ONCE
                    ? CompletableFuture.completedFuture(null)
                    : wakeAfter(skip + (int) woken.stream().filter(it -> !it.join()).count()),
            services.threads().control);
  }

  private CompletableFuture<Boolean> wake(RoomName name) {
    ServedGame game = services.games().get(name.game());
    return game == null || rooms.isHere(name) || rooms.isUnloadable(name)
        ? CompletableFuture.completedFuture(false)
        : rooms.find(game, name.name()).handle((room, failure) -> failure == null);
  }
}
