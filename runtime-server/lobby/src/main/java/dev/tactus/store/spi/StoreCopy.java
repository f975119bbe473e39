package dev.tactus.store.spi;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Copies a store into an empty one, a page at a time. Rooms keep their ids and their dates. */
public final class StoreCopy {
  private final CopySource source;
  private final ClusterBackend target;
  private long commitNumber;

  private StoreCopy(CopySource source, ClusterBackend target) {
    this.source = source;
    this.target = target;
  }

  /**
   * Returns how many rooms were copied.
   *
   * @param leftOut hears of each room whose log is damaged
   */
  public static int run(
      CopySource source, ClusterBackend target, BiConsumer<StoredRoom, DamagedRecord> leftOut) {
    if (!target.roomsBefore(Long.MAX_VALUE).isEmpty()) {
      throw new StoreException(
          "The target holds rooms already. If they are of a copy that was cut short, empty it first.");
    }
    long[] ids =
        source.newestFirst(Long.MAX_VALUE).mapToLong(StoreCopy::idOfUnused).sorted().toArray();
    var copy = new StoreCopy(source, target);
    copy.copyIndex();
    int copied = 0;
    // Oldest first, so that a room has closed before the next one takes its name.
    for (long id : ids) {
      StoredRoom room = source.room(id).orElseThrow(LogPages::expired);
      try {
        copy.copyRoom(room);
        copied++;
      } catch (DamagedRecord damage) {
        leftOut.accept(room, damage);
      }
    }
    for (String key : source.blobKeys()) {
      source.blob(key).ifPresent(bytes -> target.putBlob(key, bytes));
    }
    return copied;
  }

  private static long idOfUnused(StoredRoom room) {
    if (room.owner() != null) {
      throw new StoreException("A node is still running rooms of this store. Stop it first.");
    }
    return room.id();
  }

  /** Entries that belong to a room are written again with it. */
  private void copyIndex() {
    List<IndexEntry> page = source.entries("", IndexEntry.END, RoomArchive.PAGE_ROOMS);
    while (!page.isEmpty()) {
      target.swap(
          List.of(new Swap("", page.stream().map(it -> ownedBy(IndexEntry.NO_ROOM, it)).toList())));
      String after = page.get(page.size() - 1).key() + " ";
      page = source.entries(after, IndexEntry.END, RoomArchive.PAGE_ROOMS);
    }
  }

  private static IndexEntry ownedBy(long roomId, IndexEntry entry) {
    return new IndexEntry(entry.key(), roomId, entry.value());
  }

  private void copyRoom(StoredRoom room) {
    List<IndexEntry> entries =
        source.keysOf(room.id()).stream()
            .flatMap(key -> source.entry(key).stream())
            .map(entry -> ownedBy(room.id(), entry))
            .toList();
    target.adopt(room);
    long[] epoch = {0};
    target.claim(
        room.name(),
        false,
        "",
        (roomId, granted, log, rest) -> {
          epoch[0] = granted;
          return new Claim.Absent();
        });
    commit(
        new Batch(
            room.id(), epoch[0], List.of(), room.listing(), null, Batch.Then.HOLD, entries, null));
    try {
      copyLog(room, epoch[0]);
    } catch (DamagedRecord damage) {
      // Its beginning alone would load as a match that has gone back in time.
      commit(Batch.release(room.id(), epoch[0]));
      target.remove(room.id());
      throw damage;
    }
    // A store forgets a room that closed without a write.
    if (room.closedAt() != null && target.room(room.id()).isPresent()) {
      target.adopt(room);
    }
  }

  private void copyLog(StoredRoom room, long epoch) {
    var log = new LogCursor(room.id(), source.log(room.id()).orElseThrow(LogPages::expired));
    var writes = new ArrayList<RoomWrite>();
    long bytes = 0;
    long lastSequence = -1;
    for (RoomWrite write = log.peek(); write != null; write = log.peek()) {
      // One batch is one piece for later readers, who should not need more than a page of memory.
      if (bytes > LogPages.PAGE_BYTES) {
        commit(new Batch(room.id(), epoch, List.copyOf(writes), Batch.Then.HOLD));
        writes.clear();
        bytes = 0;
      }
      writes.add(write);
      bytes += write.bytes().length + 16;
      lastSequence = write.sequence();
      log.advance();
    }
    if (lastSequence >= 0) {
      writes.add(
          new RoomWrite(
              RoomWrite.Kind.HORIZON, lastSequence, log.readAll().horizon(), new byte[0]));
    }
    Batch.Then then = room.closedAt() == null ? Batch.Then.RELEASE : Batch.Then.CLOSE;
    Rest rest = source.restOf(room.id()).orElse(null);
    commit(new Batch(room.id(), epoch, writes, null, null, then, List.of(), rest));
  }

  private void commit(Batch batch) {
    if (!target.commit(++commitNumber, List.of(batch)).isEmpty()) {
      throw new StoreException("The target refused a room. No node may use it during the copy.");
    }
  }
}
