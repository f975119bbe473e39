package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The public rooms of the other nodes. It runs on the control thread. */
final class Directory {
  private static final long MIN_AGE_NANOS = MILLISECONDS.toNanos(200);
  private static final long MAX_AGE_NANOS = MILLISECONDS.toNanos(10_000);

  /** A list is kept this many times as long as it took to read, so big clusters read less often. */
  private static final int AGE_PER_READ = 20;

  /** Its node is {@code open} to strangers if it has the same rules, and is not finishing. */
  record Remote(RoomName name, String owner, boolean open, Listing listing) {}

  /** The quick matches of one kind on other nodes. */
  static final class Matches {
    /** The owner's address, once for each free seat that this node has yet to send someone to. */
    final Deque<String> seats = new ArrayDeque<>();

    int highestNumber;
  }

  /** One reading of the store's list. */
  static final class View {
    final List<Remote> rooms = new ArrayList<>();

    /** Of private rooms too. */
    final Map<RoomName, String> owners = new HashMap<>();

    private final Map<String, Matches> matches = new HashMap<>();

    Matches matches(String game, String prefix) {
      return matches.computeIfAbsent(game + "/" + prefix, key -> new Matches());
    }

    private void add(Remote room) {
      rooms.add(room);
      MatchName.parse(room.name().name())
          .ifPresent(
              match -> {
                Matches kind = matches(room.name().game(), match.prefix());
                kind.highestNumber = Math.max(kind.highestNumber, match.number());
                for (int seat = 0;
                    room.open() && seat < room.listing().seatsForStrangers();
                    seat++) {
                  kind.seats.add(room.owner());
                }
              });
    }
  }

  private final Services services;
  private final Cluster cluster;
  private CompletableFuture<View> latest = CompletableFuture.completedFuture(new View());
  private long staleAtNanos;

  Directory(Services services, Cluster cluster) {
    this.services = services;
    this.cluster = cluster;
  }

  /** While the store is away the view is empty: its rooms could not be joined anyway. */
  CompletableFuture<View> view() {
    if (cluster.isAlone()) {
      return CompletableFuture.completedFuture(new View());
    }
    long startNanos = Ticker.nanos();
    if (latest.isDone() && startNanos >= staleAtNanos) {
      latest =
          services
              .store()
              .list()
              .exceptionally(failure -> List.of())
              .thenApplyAsync(rooms -> read(rooms, startNanos), services.threads().control);
    }
    return latest;
  }

  /** Returns the other node that has a room. */
  CompletableFuture<Optional<NodeCard>> ownerOf(RoomName room) {
    return view()
        .thenApply(view -> Optional.ofNullable(view.owners.get(room)).flatMap(cluster::at));
  }

  private View read(List<StoredRoom> stored, long startNanos) {
    var view = new View();
    for (StoredRoom room : stored) {
      String owner = room.owner();
      if (owner != null && !owner.equals(services.address())) {
        view.owners.put(room.name(), owner);
        boolean open = cluster.takesPlayers(owner, room.name().game());
        Listing.parse(room.listing())
            .ifPresent(it -> view.add(new Remote(room.name(), owner, open, it)));
      }
    }
    long nowNanos = Ticker.nanos();
    long ageNanos = Math.min(MAX_AGE_NANOS, AGE_PER_READ * (nowNanos - startNanos));
    staleAtNanos = nowNanos + Math.max(MIN_AGE_NANOS, ageNanos);
    return view;
  }
}
