package dev.tactus.store.spi;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Keeps rooms on the heap. */
public final class MemoryBackend implements Backend {
  public static final Retention RETENTION = Retention.IN_MEMORY;

  /** What the heap spends besides the records. */
  private static final int PIECE_OVERHEAD_BYTES = 24;

  private static final int SEGMENT_OVERHEAD_BYTES = 400;

  private static final class Entry {
    final long id;
    final RoomName name;
    final Instant createdAt = Instant.now();
    final List<Segment> segments = new ArrayList<>();
    String listing = "";
    int account;
    @Nullable String owner;
    @Nullable Instant closedAt;
    @Nullable Rest rest;
    long epoch;
    long nextSequence;
    byte[] endMark = {};
    long expiredSegments;

    Entry(long id, RoomName name) {
      this.id = id;
      this.name = name;
    }

    long wakesAtMillis() {
      return rest == null ? 0 : rest.untilMillis();
    }

    StoredRoom listed() {
      return new StoredRoom(id, name, listing, owner, createdAt, closedAt);
    }
  }

  private static final class Segment {
    final Entry room;
    final List<byte[]> pieces = new ArrayList<>();
    long bytes = SEGMENT_OVERHEAD_BYTES;

    /** Its place in the order of finishing, or 0 while the room needs it. */
    long number;

    long finishedAtMillis;

    Segment(Entry room) {
      this.room = room;
    }
  }

  /** Finished segments, oldest first. */
  private static final class Holding {
    final TreeSet<Segment> segments = new TreeSet<>(Comparator.comparingLong(it -> it.number));
    long bytes;

    void add(Segment segment) {
      bytes += segments.add(segment) ? segment.bytes : 0;
    }

    void remove(Segment segment) {
      bytes -= segments.remove(segment) ? segment.bytes : 0;
    }
  }

  private final NavigableMap<Long, Entry> rooms = new TreeMap<>();
  private final Map<RoomName, Entry> open = new LinkedHashMap<>();
  private final MemoryIndex index = new MemoryIndex();
  private final TreeSet<Entry> dormant =
      new TreeSet<>(
          Comparator.comparingLong(Entry::wakesAtMillis).thenComparingLong(room -> room.id));
  private final Holding history = new Holding();
  private final Map<Integer, Holding> accounts = new HashMap<>();
  private final Map<String, byte[]> blobs = new HashMap<>();
  private long lastId;
  private long lastFinished;

  /** Starts empty. */
  public MemoryBackend() {}

  @Override
  public synchronized Claim claim(RoomName name, boolean create, String address, Grantor grantor) {
    Entry room = open.get(name);
    if (room == null) {
      if (!create) {
        return new Claim.Absent();
      }
      room = new Entry(++lastId, name);
      rooms.put(room.id, room);
      open.put(name, room);
    }
    room.owner = address;
    LogPages tail = new Pages(room, Math.max(0, room.segments.size() - 1));
    return grantor.grant(room.id, ++room.epoch, tail, room.rest);
  }

  @Override
  public synchronized Map<Long, Setback> commit(long number, List<Batch> batches) {
    for (Batch batch : batches) {
      Entry room = rooms.get(batch.roomId());
      if (room != null && room.closedAt == null) {
        store(room, batch);
      }
    }
    return Map.of();
  }

  /** May be repeated after it ran out of memory at any point. */
  private void store(Entry room, Batch batch) {
    for (List<RoomWrite> run : batch.runsWithoutHorizons()) {
      if (run.get(0).sequence() == room.nextSequence) {
        append(room, run);
      }
    }
    if (!batch.writes().isEmpty()) {
      room.endMark = Records.endMark(room.id, batch.writes().get(batch.writes().size() - 1));
    }
    for (IndexEntry entry : batch.entries()) {
      index.apply(entry);
      room.segments.get(room.segments.size() - 1).bytes += entry.bytes();
    }
    if (batch.rest() != null || batch.endsRest()) {
      setRest(room, batch.rest());
    }
    room.listing = Objects.requireNonNullElse(batch.listing(), room.listing);
    if (batch.account() != null) {
      charge(room, batch.account());
    }
    if (batch.then() != Batch.Then.HOLD) {
      room.owner = null;
    }
    if (batch.then() == Batch.Then.CLOSE) {
      if (!room.segments.isEmpty()) {
        finish(room.segments.get(room.segments.size() - 1));
      }
      room.closedAt = Instant.now();
      open.remove(room.name);
      forgetIfEmpty(room);
    }
  }

  private void setRest(Entry room, @Nullable Rest rest) {
    if (room.rest != null) {
      dormant.remove(room);
    }
    room.rest = rest;
    if (rest != null) {
      dormant.add(room);
    }
  }

  private void append(Entry room, List<RoomWrite> run) {
    byte[] piece = Records.of(room.id, run);
    Segment segment;
    if (run.get(0).kind() == RoomWrite.Kind.SNAPSHOT) {
      segment = new Segment(room);
      segment.pieces.add(piece);
      if (!room.segments.isEmpty()) {
        finish(room.segments.get(room.segments.size() - 1));
      }
      room.segments.add(segment);
    } else {
      segment = room.segments.get(room.segments.size() - 1);
      segment.pieces.add(piece);
    }
    segment.bytes += piece.length + PIECE_OVERHEAD_BYTES;
    room.nextSequence += run.size();
  }

  private void finish(Segment segment) {
    if (segment.number == 0) {
      segment.number = ++lastFinished;
      segment.finishedAtMillis = System.currentTimeMillis();
    }
    accounts.computeIfAbsent(segment.room.account, unused -> new Holding()).add(segment);
    history.add(segment);
  }

  private void charge(Entry room, int account) {
    if (account != room.account) {
      for (Segment segment : room.segments) {
        if (segment.number > 0) {
          accounts.computeIfAbsent(account, unused -> new Holding()).add(segment);
          discharge(segment);
        }
      }
      room.account = account;
    }
  }

  private void discharge(Segment segment) {
    Holding holding = accounts.get(segment.room.account);
    if (holding != null) {
      holding.remove(segment);
      if (holding.segments.isEmpty()) {
        accounts.remove(segment.room.account);
      }
    }
  }

  private void forgetIfEmpty(Entry room) {
    if (room.segments.isEmpty() && room.closedAt != null) {
      rooms.remove(room.id);
      index.removeRoom(room.id);
    }
  }

  @Override
  public boolean renew() {
    return false;
  }

  @Override
  public synchronized boolean tidy(Retention retention) {
    long oldestKept = System.currentTimeMillis() - retention.maxAge().toMillis();
    while (!history.segments.isEmpty() && history.segments.first().finishedAtMillis < oldestKept) {
      remove(history.segments.first());
    }
    while (history.bytes > retention.maxBytes()) {
      Holding most = Collections.max(accounts.values(), Comparator.comparingLong(it -> it.bytes));
      remove(most.segments.first());
    }
    return false;
  }

  private void remove(Segment segment) {
    discharge(segment);
    history.remove(segment);
    segment.room.segments.remove(segment);
    segment.room.expiredSegments++;
    forgetIfEmpty(segment.room);
  }

  @Override
  public synchronized List<StoredRoom> list() {
    return open.values().stream().filter(room -> room.rest == null).map(Entry::listed).toList();
  }

  @Override
  public synchronized Optional<StoredRoom> room(long id) {
    return Optional.ofNullable(rooms.get(id)).map(Entry::listed);
  }

  @Override
  public synchronized List<IndexEntry> entries(String fromKey, String beforeKey, int limit) {
    return index.range(fromKey, beforeKey, limit);
  }

  @Override
  public synchronized List<Boolean> swap(List<Swap> swaps) {
    var made = new ArrayList<Boolean>();
    for (Swap swap : swaps) {
      boolean expected = swap.expectedKey().isEmpty() || index.has(swap.expectedKey());
      for (IndexEntry entry : swap.entries()) {
        if (expected
            && (entry.roomId() == IndexEntry.NO_ROOM || rooms.containsKey(entry.roomId()))) {
          index.apply(entry);
        }
      }
      made.add(expected);
    }
    return made;
  }

  @Override
  public synchronized List<RoomName> dueRooms(long nowMillis, int skip, int limit) {
    return dormant.stream()
        .takeWhile(room -> room.wakesAtMillis() <= nowMillis)
        .skip(skip)
        .limit(limit)
        .map(room -> room.name)
        .toList();
  }

  @Override
  public synchronized boolean remove(long roomId) {
    Entry room = rooms.get(roomId);
    if (room == null || room.owner != null) {
      return room == null;
    }
    setRest(room, null);
    open.remove(room.name, room);
    room.closedAt = Instant.now();
    List.copyOf(room.segments).forEach(this::remove);
    forgetIfEmpty(room);
    return true;
  }

  @Override
  public void scrub() {}

  @Override
  public synchronized List<StoredRoom> roomsBefore(long id) {
    return rooms.headMap(id, false).descendingMap().values().stream()
        .limit(PAGE_ROOMS)
        .map(Entry::listed)
        .toList();
  }

  @Override
  public synchronized Optional<LogPages> log(long roomId) {
    return Optional.ofNullable(rooms.get(roomId)).map(room -> new Pages(room, 0));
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

  /** Holds positions and no segment, so that a slow reader keeps nothing from expiring. */
  private final class Pages implements LogPages {
    private final Entry room;
    private long segment;
    private int piece;
    private boolean ended;

    Pages(Entry room, int firstSegment) {
      this.room = room;
      segment = room.expiredSegments + firstSegment;
    }

    @Override
    public List<byte[]> next() {
      synchronized (MemoryBackend.this) {
        var page = new ArrayList<byte[]>();
        for (long bytes = 0; bytes < PAGE_BYTES && !ended; ) {
          int index = (int) (segment - room.expiredSegments);
          if (index < 0) {
            throw LogPages.expired();
          } else if (index == room.segments.size()) {
            page.add(room.endMark);
            ended = true;
          } else if (piece == room.segments.get(index).pieces.size()) {
            segment++;
            piece = 0;
          } else {
            byte[] records = room.segments.get(index).pieces.get(piece++);
            page.add(records);
            bytes += records.length;
          }
        }
        return page;
      }
    }
  }
}
