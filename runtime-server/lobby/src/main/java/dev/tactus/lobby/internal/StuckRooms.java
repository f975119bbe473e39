package dev.tactus.lobby.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.Swap;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Fails the node if a room never lets go of its thread, which nothing can take back. The room is
 * marked in the store first, or it would do the same to each node that loads it.
 */
final class StuckRooms {
  /** Looks are counted, not seconds, so that a process that was frozen blames no room. */
  static final Duration LOOK_PERIOD = Duration.ofMillis(250);

  private record Sighting(RoomLoop.Turn turn, long looks) {}

  private final Services services;
  private final Map<RoomLoop, Sighting> sightings = new HashMap<>();

  StuckRooms(Services services) {
    this.services = services;
  }

  /** Runs on the control thread. */
  void look() {
    long limit = services.config().limits().stuckTick().dividedBy(LOOK_PERIOD) + 1;
    for (RoomLoop loop : services.loops()) {
      RoomLoop.Turn turn = loop.turn;
      Sighting last = sightings.remove(loop);
      if (turn != null) {
        long looks = last != null && last.turn.equals(turn) ? last.looks + 1 : 0;
        sightings.put(loop, new Sighting(turn, looks));
        if (looks == limit && !mayBeAtABreakpoint()) {
          giveUpOn(turn.room());
        }
      }
    }
  }

  private static boolean mayBeAtABreakpoint() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(argument -> argument.startsWith("-agentlib:jdwp"));
  }

  private void giveUpOn(RunningRoom room) {
    var cause =
        new IllegalStateException(
            "Room " + LogText.quoted(room.name) + " does not let go of its thread");
    var unused =
        CompletableFuture.runAsync(
                () -> change(services.store(), markOf(room.roomId(), room.game)),
                services.threads().readers)
            .orTimeout(2, TimeUnit.SECONDS)
            .whenComplete((nothing, failure) -> services.threads().vitals.fail(cause));
  }

  /** Throws if these rules have been stuck in the room, unless the operator says to try. Blocks. */
  static void check(NodeStore store, long roomId, ServedGame game, boolean tryAgain) {
    IndexEntry mark = markOf(roomId, game);
    if (tryAgain) {
      change(store, mark.removal());
    } else if (store.archive().entry(mark.key()).isPresent()) {
      throw new MalformedData(
          "The game's code did not return, which stopped a server. The room is kept, and goes on"
              + " under other rules or when the operator tries again.");
    }
  }

  private static IndexEntry markOf(long roomId, ServedGame game) {
    return IndexEntry.mark("stuck/" + roomId + "/" + Long.toHexString(game.fingerprint()), roomId);
  }

  private static void change(NodeStore store, IndexEntry entry) {
    store.tasks().swap(List.of(new Swap("", List.of(entry))));
  }
}
