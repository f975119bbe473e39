package dev.tactus.store.internal;

import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps rooms on the heap. */
public final class MemoryBackend implements Backend {
  public static final Retention RETENTION = new Retention(Duration.ofDays(1), 32L << 20);

  /** What a write costs on the heap, besides its bytes. */
  private static final int WRITE_OVERHEAD_BYTES = 56;

  private static final class Entry {
    final long id;
    final RoomName name;
    final Instant createdAt;
    final Deque<List<RoomWrite>> segments = new ArrayDeque<>();
    String listing = "";
    @Nullable String owner;
    @Nullable Instant closedAt;
    long epoch;
    int horizon;

    Entry(long id, RoomName name, Instant createdAt) {
      this.id = id;
      this.name = name;
      this.createdAt = createdAt;
    }
  }

  private record FinishedSegment(Entry room, Instant finishedAt, long bytes) {}

  private final Map<Long, Entry> rooms = new LinkedHashMap<>();
  private final Map<RoomName, Entry> open = new LinkedHashMap<>();
  private final Deque<FinishedSegment> history = new ArrayDeque<>();
  private final Map<String, byte[]> blobs = new HashMap<>();
  private long historyBytes;
  private long lastId;

  /** Starts empty. */
  public MemoryBackend() {}

  @Override
  public synchronized Claim claim(RoomName name, boolean create, String address, Grantor grantor) {
    Entry room = open.get(name);
    if (room == null) {
      if (!create) {
        return new Claim.Absent();
      }
      room = new Entry(++lastId, name, Instant.now());
      rooms.put(room.id, room);
      open.put(name, room);
    }
    room.owner = address;
    List<RoomWrite> tail = room.segments.isEmpty() ? List.of() : room.segments.getLast();
    return grantor.grant(room.id, ++room.epoch, new StoredLog(List.copyOf(tail), room.horizon));
  }

  @Override
  public synchronized Set<Long> commit(long number, List<Batch> batches) {
    for (Batch batch : batches) {
      Entry room = Objects.requireNonNull(rooms.get(batch.roomId()));
      batch.writes().forEach(write -> append(room, write));
      room.listing = Objects.requireNonNullElse(batch.listing(), room.listing);
      if (batch.then() != Batch.Then.HOLD) {
        room.owner = null;
      }
      if (batch.then() == Batch.Then.CLOSE) {
        room.closedAt = Instant.now();
        open.remove(room.name);
        finishSegment(room);
        forgetIfEmpty(room);
      }
    }
    return Set.of();
  }

  private void append(Entry room, RoomWrite write) {
    room.horizon = write.horizon();
    if (write.kind() == RoomWrite.Kind.SNAPSHOT) {
      finishSegment(room);
      room.segments.add(new ArrayList<>());
    }
    if (write.kind() != RoomWrite.Kind.HORIZON) {
      room.segments.getLast().add(write);
    }
  }

  private void finishSegment(Entry room) {
    if (!room.segments.isEmpty()) {
      long bytes = sizeOf(room.segments.getLast());
      history.add(new FinishedSegment(room, Instant.now(), bytes));
      historyBytes += bytes;
    }
  }

  private static long sizeOf(List<RoomWrite> segment) {
    return segment.stream().mapToLong(it -> it.bytes().length + (long) WRITE_OVERHEAD_BYTES).sum();
  }

  private void forgetIfEmpty(Entry room) {
    if (room.segments.isEmpty()) {
      rooms.remove(room.id);
    }
  }

  @Override
  public synchronized Set<Long> maintain(Retention retention) {
    Instant oldestKept = Instant.now().minus(retention.maxAge());
    while (!history.isEmpty()
        && (historyBytes > retention.maxBytes()
            || history.getFirst().finishedAt.isBefore(oldestKept))) {
      FinishedSegment oldest = history.removeFirst();
      historyBytes -= oldest.bytes;
      oldest.room.segments.removeFirst();
      forgetIfEmpty(oldest.room);
    }
    return Set.of();
  }

  @Override
  public synchronized List<StoredRoom> list(boolean closedToo) {
    return (closedToo ? rooms.values() : open.values())
        .stream()
            .map(
                it ->
                    new StoredRoom(it.id, it.name, it.listing, it.owner, it.createdAt, it.closedAt))
            .toList();
  }

  @Override
  public synchronized Optional<StoredLog> read(long roomId, long maxBytes) {
    Entry room = rooms.get(roomId);
    if (room == null) {
      return Optional.empty();
    }
    if (room.segments.stream().mapToLong(MemoryBackend::sizeOf).sum() > maxBytes) {
      throw new LogTooLong(roomId, maxBytes);
    }
    List<RoomWrite> writes = room.segments.stream().flatMap(List::stream).toList();
    return Optional.of(new StoredLog(writes, room.horizon));
  }

  @Override
  public synchronized void putBlob(String key, byte[] bytes) {
    blobs.put(key, bytes);
  }

  @Override
  public synchronized Optional<byte[]> blob(String key) {
    return Optional.ofNullable(blobs.get(key));
  }

  @Override
  public void close() {}
}
