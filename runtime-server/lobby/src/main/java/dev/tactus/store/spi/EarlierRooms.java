package dev.tactus.store.spi;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.SeatImage;
import dev.tactus.store.StoredRoom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The rooms that a store held before it had an index. Only their logs say who was in them, so those
 * are read once, when someone is first erased.
 */
public record EarlierRooms(NodeStore store) {
  private static final Logger LOG = LoggerFactory.getLogger(EarlierRooms.class);

  /** Holds the id of the newest such room that has not been read. */
  private static final String KEY = "unread-through";

  private static final String BARRED_USER = "user ";

  /** Notes where they end, unless that is known. Doing so late only has more rooms read. */
  public void markEnd() {
    if (store.archive().entry(KEY).isEmpty()) {
      store(
          List.of(),
          store.archive().newestFirst(Long.MAX_VALUE).findFirst().map(StoredRoom::id).orElse(0L));
    }
  }

  /** Has {@link MatchIndex#roomsHolding} know of them all. */
  public void index() {
    markEnd();
    long newest = store.archive().entry(KEY).orElseThrow().fields().readLong();
    var entries = new ArrayList<IndexEntry>();
    store
        .archive()
        .newestFirst(newest + 1)
        .forEach(
            room -> {
              usersIn(room.id())
                  .forEach(user -> entries.add(MatchIndex.entryOfUser(room.id(), user)));
              if (entries.size() >= RoomArchive.PAGE_ROOMS) {
                store(List.copyOf(entries), room.id() - 1);
                entries.clear();
              }
            });
    store(entries, 0);
  }

  private void store(List<IndexEntry> entries, long unreadThrough) {
    IndexEntry mark = IndexEntry.of(KEY, IndexEntry.NO_ROOM, out -> out.writeLong(unreadThrough));
    store.tasks().swap(List.of(new Swap("", entries), new Swap("", List.of(mark))));
  }

  private Set<String> usersIn(long roomId) {
    var users = new HashSet<String>();
    var log = new LogCursor(roomId, store.archive().log(roomId).orElse(List::of));
    try {
      for (RoomWrite write = log.peek(); write != null; write = log.peek()) {
        if (write.kind() == RoomWrite.Kind.SNAPSHOT) {
          RoomImage image = RoomImage.fromBytes(write.bytes());
          collect(image.seats(), image.barred(), users);
        } else if (!Records.isGap(write)) {
          Changes changes = Changes.fromBytes(write.bytes());
          collect(changes.seats(), changes.barred(), users);
        }
        log.advance();
      }
    } catch (DamagedRecord | MalformedData damage) {
      LOG.warn(
          "Erasure cannot tell who was in all of room number {}: {}", roomId, damage.getMessage());
    }
    return users;
  }

  private static void collect(List<SeatImage> seats, List<String> barred, Set<String> users) {
    seats.stream().map(SeatImage::user).filter(Objects::nonNull).forEach(users::add);
    barred.stream()
        .filter(it -> it.startsWith(BARRED_USER))
        .forEach(it -> users.add(it.substring(BARRED_USER.length())));
  }
}
