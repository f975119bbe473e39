package dev.tactus.store.internal;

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
