package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.engine.Phase;
import dev.tactus.lobby.internal.Placement.Terms;
import dev.tactus.room.Matchmaking;
import dev.tactus.room.spi.Entrant;
import dev.tactus.store.RoomName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Quick match: the oldest room here with a seat, or else one on another node, or else a new one. It
 * runs on the control thread.
 */
final class Matchmaker {
  private static final int REMEMBERED_CLIENTS = 10_000;

  /** Names that may turn out to be in use before a client is asked to try again. */
  private static final int MAX_NAMES_TRIED = 16;

  /** Bounds how long the first of a rush waits for the rooms of the others. */
  private static final int MAX_ROOMS_AT_ONCE = 64;

  /** A browser may have a seat in each of several tabs. */
  private static final int ROOMS_PER_PERSON = 4;

  private final Services services;
  private final Rooms rooms;
  private final Directory directory;
  private final Cluster cluster;
  private final Map<String, Pool> pools = new HashMap<>();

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

  private Pool pool(ServedGame game, String prefix) {
    return pools.computeIfAbsent(game.name() + "/" + prefix, key -> new Pool(key, game, prefix));
  }

  private CompletableFuture<Placement> watch(ServedGame game, String prefix, Entrant entrant) {
    Pool pool = pools.get(game.name() + "/" + prefix);
    if (pool != null) {
      for (RunningRoom room : pool.members.descendingMap().values()) {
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

  /** The quick matches of one game and one set of options, and those who wait for one. */
  private final class Pool {
    private final String key;
    private final ServedGame game;
    private final String prefix;
    private final NavigableMap<Integer, RunningRoom> members = new TreeMap<>();
    private final NavigableMap<Integer, RunningRoom> vacant = new TreeMap<>();
    private final Queue<Seeker> queue = new ArrayDeque<>();

    /** One search at a time, so that clients who arrive together end up together. */
    private boolean searching;

    Pool(String key, ServedGame game, String prefix) {
      this.key = key;
      this.game = game;
      this.prefix = prefix;
    }

    void enqueue(Seeker seeker) {
      queue.add(seeker);
      serve();
    }

    void update(int number, RunningRoom room) {
      if (room.equals(rooms.get(room.name))) {
        members.put(number, room);
        vacant.put(number, room);
      } else {
        members.remove(number, room);
        vacant.remove(number, room);
      }
      serve();
    }

    private void serve() {
      while (!searching && !queue.isEmpty()) {
        Seeker seeker = queue.remove();
        if (!seeker.dropIfGone() && !placeHere(seeker)) {
          search(seeker);
        }
      }
      if (!searching && members.isEmpty()) {
        pools.remove(key);
      }
    }

    private boolean placeHere(Seeker seeker) {
      RunningRoom room = promiseSeat();
      if (room != null) {
        seeker.placed().complete(new Placement(room, seeker.entrant(), Terms.PROMISED));
      }
      return room != null;
    }

    private @Nullable RunningRoom promiseSeat() {
      while (!vacant.isEmpty()) {
        RunningRoom oldest = vacant.firstEntry().getValue();
        if (oldest.vacancies.promise()) {
          return oldest;
        }
        vacant.pollFirstEntry();
      }
      return null;
    }

    private void search(Seeker seeker) {
      searching = true;
      var unused =
          directory
              .view()
              .thenComposeAsync(
                  view -> sendOrCreate(seeker, view.matches(game.name(), prefix)),
                  services.threads().control)
              .whenCompleteAsync(
                  (nothing, failure) -> {
                    if (failure != null) {
                      seeker.placed().completeExceptionally(failure);
                    }
                    searching = false;
                    serve();
                  },
                  services.threads().control);
    }

    private CompletableFuture<Void> sendOrCreate(Seeker seeker, Directory.Matches elsewhere) {
      // One who has come too far must start again, and so leaves the seat for the next.
      String owner =
          seeker.session().canBeSentOn() ? elsewhere.seats.poll() : elsewhere.seats.peek();
      if (owner != null) {
        throw Dismissal.movedTo(owner);
      }
      int highest = Math.max(elsewhere.highestNumber, members.isEmpty() ? 0 : members.lastKey());
      return create(seeker, new MatchName(prefix, highest).next(), elsewhere, MAX_NAMES_TRIED);
    }

    private CompletableFuture<Void> create(
        Seeker seeker, MatchName name, Directory.Matches elsewhere, int triesLeft) {
      if (placeHere(seeker)) {
        return CompletableFuture.completedFuture(null);
      }
      if (rooms.isUnloadable(new RoomName(game.name(), name.toString()))) {
        return CompletableFuture.completedFuture(name.next())
            .thenComposeAsync(
                next -> create(seeker, next, elsewhere, triesLeft), services.threads().control);
      }
      if (triesLeft == 0) {
        throw new Dismissal(CloseReason.TRY_AGAIN, "No match could be made just now.");
      }
      return rooms
          .findOrCreate(game, name.toString(), seeker.wish())
          .thenComposeAsync(
              found ->
                  found.created()
                      ? createForQueue(name).thenApply(nothing -> found)
                      : CompletableFuture.completedFuture(found),
              services.threads().control)
          .handleAsync(
              (found, failure) -> {
                if (failure != null) {
                  passOverOrThrow(Dismissal.of(failure), seeker, name, elsewhere);
                }
                return failure == null && found.room().woken
                    ? name.leap(System.currentTimeMillis())
                    : name.next();
              },
              services.threads().control)
          .thenComposeAsync(
              next -> create(seeker, next, elsewhere, triesLeft - 1), services.threads().control);
    }

    /**
     * Makes the rooms that the queue will fill after {@code made}, together, so that they share the
     * store's commits. Only the newest match may be short of players, or two could wait apart: so
     * each room has a full table in mind, and whoever is left over makes a search of their own.
     */
    private CompletableFuture<Void> createForQueue(MatchName made) {
      int seats = game.game().maxPlayers();
      List<Seeker> waiting =
          queue.stream()
              .filter(seeker -> !seeker.session().hasEnded() && seeker.session().canBeSentOn())
              .limit((long) MAX_ROOMS_AT_ONCE * seats)
              .toList();
      List<CompletableFuture<Void>> tried = new ArrayList<>();
      MatchName name = made;
      for (int first = seats - 1; first + seats <= waiting.size(); first += seats) {
        name = name.next();
        tried.add(createFor(waiting.subList(first, first + seats), name));
      }
      return CompletableFuture.allOf(tried.toArray(CompletableFuture<?>[]::new));
    }

    /** If another node has just made this match, the table goes there to fill it. */
    private CompletableFuture<Void> createFor(List<Seeker> table, MatchName name) {
      return rooms
          .findOrCreate(game, name.toString(), table.get(0).wish())
          .thenAccept(found -> {})
          .exceptionallyAsync(
              failure -> {
                Dismissal dismissal = Dismissal.of(failure);
                if (leadsToPlayers(dismissal)) {
                  table.forEach(queue::remove);
                  table.forEach(seeker -> seeker.placed().completeExceptionally(dismissal));
                }
                return null;
              },
              services.threads().control);
    }

    /** Returns whether a name was lost to a node that strangers may be sent to. */
    private boolean leadsToPlayers(Dismissal failure) {
      String owner = failure.why.address();
      return failure.why.reason() == CloseReason.MOVED
          && (cluster.at(owner).isEmpty() || cluster.takesPlayers(owner, game.name()));
    }

    private void passOverOrThrow(
        Dismissal failure, Seeker seeker, MatchName name, Directory.Matches elsewhere) {
      if (failure.why.reason() == CloseReason.MOVED) {
        if (!leadsToPlayers(failure)) {
          return;
        }
        // Another node has just made this match, for one client. This node sends the second.
        elsewhere.highestNumber = name.number();
        for (int seat = seeker.session().canBeSentOn() ? 2 : 1;
            seat < game.game().maxPlayers();
            seat++) {
          elsewhere.seats.add(failure.why.address());
        }
      }
      if (!rooms.isUnloadable(new RoomName(game.name(), name.toString()))) {
        throw failure;
      }
    }
  }
}
