package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.log.SeatImage;
import dev.tactus.store.RoomName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The rooms that stay in the store because this node cannot run them. They wait for another build,
 * or for the operator.
 */
public final class KeptRooms {
  /** So that clients cannot have a room that does not load replayed over and over. */
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(30);

  /** One that is forgotten is only tried again when it is next asked for. */
  private static final int MAX_REMEMBERED = 10_000;

  /** What an operator can do with such a room. */
  public enum Choice {
    /** Loads it again, losing nothing, even under the rules that threw. */
    RETRY,
    /** Lets it go back to the last tick that this build can reproduce. */
    RESTART,
    /** Ends it for good. Its replay stays. */
    CLOSE
  }

  /** A room, and why it does not run. */
  public record Kept(String game, String room, String reason) {}

  /** Fails an attempt to open such a room. */
  static final class Unloadable extends Dismissal {
    private final List<SeatImage> seats;

    private Unloadable(List<SeatImage> seats) {
      super(CloseReason.ROOM_FAILED, "The room is stored, but this server cannot load it.");
      this.seats = seats;
    }

    /** Returns what to tell {@code entrant}: those who were in the room should wait for it. */
    Dismissal to(Entrant entrant) {
      return entrant.resuming()
              || seats.stream()
                  .anyMatch(
                      it ->
                          entrant.owns(it.credential(), it.user())
                              || entrant.isPersonOf(it.user(), it.device()))
          ? Dismissal.keepingSeat("Your match is kept, and goes on when the server is mended.")
          : this;
    }
  }

  private record Entry(String reason, Unloadable failure, long retryNanos) {}

  private final Map<RoomName, Entry> entries = new LinkedHashMap<>();

  KeptRooms() {}

  /** Notes a room that did not load, and returns whether that is news. */
  synchronized boolean keep(RoomName name, String reason, List<SeatImage> seats) {
    List<SeatImage> holders =
        seats.stream().map(it -> it.with(0, List.of(), List.of())).distinct().toList();
    var entry = new Entry(reason, new Unloadable(holders), Ticker.nanos() + RETRY_NANOS);
    boolean news = entries.put(name, entry) == null;
    if (entries.size() > MAX_REMEMBERED) {
      entries.remove(entries.keySet().iterator().next());
    }
    return news;
  }

  synchronized void forget(RoomName name) {
    entries.remove(name);
  }

  synchronized boolean contains(RoomName name) {
    return entries.containsKey(name);
  }

  /** Returns why not to try a room now, if it failed a short while ago. */
  synchronized Optional<Unloadable> recentFailure(RoomName name) {
    return Optional.ofNullable(entries.get(name))
        .filter(entry -> Ticker.nanos() < entry.retryNanos)
        .map(Entry::failure);
  }

  synchronized List<Kept> list() {
    List<Kept> kept = new ArrayList<>();
    entries.forEach((name, entry) -> kept.add(new Kept(name.game(), name.name(), entry.reason)));
    return kept;
  }
}
