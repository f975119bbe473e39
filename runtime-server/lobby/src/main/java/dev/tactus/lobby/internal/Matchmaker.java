package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.engine.Phase;
import dev.tactus.lobby.internal.Placement.Terms;
import dev.tactus.room.Matchmaking;
import dev.tactus.room.spi.Entrant;
import dev.tactus.store.RoomName;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Takes a client that names no room back to its seat, to a match to watch, or to a queue. It runs
 * on the control thread.
 */
final class Matchmaker {
  private static final int REMEMBERED_CLIENTS = 10_000;

  /** A browser may have a seat in each of several tabs. */
  private static final int ROOMS_PER_PERSON = 4;

  private final Services services;
  private final Rooms rooms;
  private final Directory directory;
  private final Cluster cluster;
  private final Map<String, MatchPool> pools = new HashMap<>();

  /** Newest first. Someone who comes back, or whose welcome was lost, gets no second seat. */
  private final Map<String, List<RoomName>> lastPlaced = new LinkedHashMap<>();

  private final RatedQueues rated;

  Matchmaker(Services services, Rooms rooms, Directory directory, Cluster cluster) {
    this.services = services;
    rated = new RatedQueues(services, rooms, cluster);
    this.rooms = rooms;
    this.directory = directory;
    this.cluster = cluster;
  }

  /**
   * Finds a seat for a client, or a match to watch.
   *
   * @param party from {@link dev.tactus.core.Seating#party}, or empty
   */
  CompletableFuture<Placement> match(ServedGame game, Seeker seeker, String party) {
    String prefix = game.matchPrefix(seeker.wish().options());
    Matchmaking terms = game.hosted().matchmaking();
    if (seeker.entrant().spectator()) {
      return watch(game, prefix, seeker.entrant());
    }
    if (terms != null) {
      rated.requireKeeper(game, prefix);
    } else if (!party.isEmpty()) {
      throw new Dismissal(CloseReason.REFUSED, "This game has no parties.");
    }
    String person = game.name() + " " + prefix + seeker.person();
    Supplier<CompletableFuture<Placement>> queue =
        () -> {
          var unused =
              seeker
                  .placed()
                  .thenAcceptAsync(
                      placement -> remember(person, placement.room().name),
                      services.threads().control);
          if (terms == null) {
            pool(game, prefix).enqueue(seeker);
          } else {
            rated.enqueue(game, terms, prefix, party, seeker);
          }
          return seeker.placed();
        };
    return returnOr(queue, lastPlaced.getOrDefault(person, List.of()).iterator(), seeker.entrant());
  }

  /** Sends someone back to a seat that one of {@code earlier} holds in a match that is not over. */
  private CompletableFuture<Placement> returnOr(
      Supplier<CompletableFuture<Placement>> queue, Iterator<RoomName> earlier, Entrant entrant) {
    if (!earlier.hasNext()) {
      return queue.get();
    }
    RunningRoom room = rooms.get(earlier.next());
    if (room == null || room.listing.phase() == Phase.FINISHED) {
      return returnOr(queue, earlier, entrant);
    }
    return new Handle(room)
        .ask(driver -> driver.holdsSeatFor(entrant))
        .exceptionally(closed -> false)
        .thenComposeAsync(
            seated ->
                seated
                    ? CompletableFuture.completedFuture(new Placement(room, entrant, Terms.ANY))
                    : returnOr(queue, earlier, entrant),
            services.threads().control);
  }

  /** Notes that a room has opened or ended, or has a seat free. */
  void changed(RunningRoom room) {
    if (!room.matchPrefix.isEmpty()) {
      MatchName.parse(room.name.name())
          .ifPresent(name -> pool(room.game, name.prefix()).update(name.number(), room));
    }
  }

  private MatchPool pool(ServedGame game, String prefix) {
    return pools.computeIfAbsent(
        game.name() + "/" + prefix,
        key ->
            new MatchPool(
                services, rooms, directory, cluster, game, prefix, () -> pools.remove(key)));
  }

  private CompletableFuture<Placement> watch(ServedGame game, String prefix, Entrant entrant) {
    MatchPool pool = pools.get(game.name() + "/" + prefix);
    if (pool != null) {
      for (RunningRoom room : pool.newestFirst()) {
        if (isWorthWatching(room.listing)) {
          return CompletableFuture.completedFuture(new Placement(room, entrant, Terms.ANY));
        }
      }
    }
    return directory
        .view()
        .thenApply(
            view -> {
              throw view.rooms.stream()
                  .filter(it -> it.open() && it.name().game().equals(game.name()))
                  .filter(
                      it -> it.name().name().startsWith(prefix) && isWorthWatching(it.listing()))
                  .map(it -> Dismissal.movedTo(it.owner()))
                  .findFirst()
                  .orElse(new Dismissal(CloseReason.NOT_FOUND, "There is no match to watch."));
            });
  }

  private static boolean isWorthWatching(Listing listing) {
    return listing.freeSeats() < listing.seats();
  }

  private void remember(String person, RoomName room) {
    List<RoomName> before = Objects.requireNonNullElse(lastPlaced.remove(person), List.of());
    lastPlaced.put(
        person,
        Stream.concat(Stream.of(room), before.stream())
            .distinct()
            .limit(ROOMS_PER_PERSON)
            .toList());
    if (lastPlaced.size() > REMEMBERED_CLIENTS) {
      lastPlaced.remove(lastPlaced.keySet().iterator().next());
    }
  }
}
