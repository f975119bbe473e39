package dev.tactus.store.spi;

import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a store on the caller's thread, whether or not a server has it open. */
public interface RoomArchive extends AutoCloseable {
  /** How many rooms are held in memory at once during a search. */
  int PAGE_ROOMS = 500;

  /** Returns the {@link #PAGE_ROOMS} newest rooms with a lower id, open or closed, newest first. */
  List<StoredRoom> roomsBefore(long id);

  /** Begins to read all that is kept of a log, unless the room is not kept. */
  Optional<LogPages> log(long roomId);

  /** Returns a room, unless it is not kept. */
  Optional<StoredRoom> room(long id);

  /** Returns the first entries of the index in a range of keys. Their room ids may be left out. */
  List<IndexEntry> entries(String fromKey, String beforeKey, int limit);

  /**
   * Returns the entries whose keys begin with {@code prefix}, read only as far as the caller does.
   */
  default Stream<IndexEntry> entriesUnder(String prefix) {
    String end = prefix + IndexEntry.END;
    return Stream.iterate(
            entries(prefix, end, PAGE_ROOMS),
            page -> !page.isEmpty(),
            page ->
                page.size() < PAGE_ROOMS
                    ? List.of()
                    : entries(page.get(page.size() - 1).key() + " ", end, PAGE_ROOMS))
        .flatMap(List::stream);
  }

  /** Returns one entry of the index. */
  default Optional<IndexEntry> entry(String key) {
    return entries(key, key + " ", 1).stream().findFirst();
  }

  /** Returns all that is kept of a log, at once. */
  default Optional<StoredLog> read(long roomId) {
    return log(roomId).map(pages -> new LogCursor(roomId, pages).readAll());
  }

  /** Returns the newest room that has had a name. */
  default Optional<StoredRoom> newest(RoomName name) {
    return newestFirst(Long.MAX_VALUE).filter(room -> room.name().equals(name)).findFirst();
  }

  /** Returns every room with a lower id, reading only as far as the caller does. */
  default Stream<StoredRoom> newestFirst(long beforeId) {
    return Stream.iterate(
            roomsBefore(beforeId),
            page -> !page.isEmpty(),
            page -> roomsBefore(page.get(page.size() - 1).id()))
        .flatMap(List::stream);
  }

  /** Returns every room that is kept, closed ones too, oldest first. */
  default List<StoredRoom> history() {
    return newestFirst(Long.MAX_VALUE).sorted(Comparator.comparingLong(StoredRoom::id)).toList();
  }

  @Override
  void close();
}
