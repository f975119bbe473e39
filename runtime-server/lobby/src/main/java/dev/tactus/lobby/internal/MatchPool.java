package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.lobby.internal.Placement.Terms;
import dev.tactus.store.RoomName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The quick matches of one game and one set of options, and those who wait for one. Each gets the
 * oldest room here with a seat, or else one on another node, or else a new one. It runs on the
 * control thread.
 */
final class MatchPool {
  /** Names that may turn out to be in use before a client is asked to try again. */
  private static final int MAX_NAMES_TRIED = 16;

  /** Bounds how long the first of a rush waits for the rooms of the others. */
  private static final int MAX_ROOMS_AT_ONCE = 64;

  private final Services services;
  private final Rooms rooms;
  private final Directory directory;
  private final Cluster cluster;
  private final ServedGame game;
  private final String prefix;
  private final Runnable onEmpty;
  private final NavigableMap<Integer, RunningRoom> members = new TreeMap<>();
  private final NavigableMap<Integer, RunningRoom> vacant = new TreeMap<>();
  private final Queue<Seeker> queue = new ArrayDeque<>();

  /** One search at a time, so that clients who arrive together end up together. */
  private boolean searching;

  MatchPool(
      Services services,
      Rooms rooms,
      Directory directory,
      Cluster cluster,
      ServedGame game,
      String prefix,
      Runnable onEmpty) {
    this.services = services;
    this.rooms = rooms;
    this.directory = directory;
    this.cluster = cluster;
    this.game = game;
    this.prefix = prefix;
    this.onEmpty = onEmpty;
  }

  Iterable<RunningRoom> newestFirst() {
    return members.descendingMap().values();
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
      onEmpty.run();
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
    String owner = seeker.session().canBeSentOn() ? elsewhere.seats.poll() : elsewhere.seats.peek();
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
      elsewhere.highestNumber = name.number();
      // Another node has just made this match for one client. Ours joins them if it can be sent on.
      int seatsTaken = seeker.session().canBeSentOn() ? 2 : 1;
      for (int seat = seatsTaken; seat < game.game().maxPlayers(); seat++) {
        elsewhere.seats.add(failure.why.address());
      }
    }
    if (!rooms.isUnloadable(new RoomName(game.name(), name.toString()))) {
      throw failure;
    }
  }
}
