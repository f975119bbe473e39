package dev.tactus.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.Backend;
import dev.tactus.store.internal.Batch;
import dev.tactus.store.internal.Checksums;
import dev.tactus.store.internal.Claim;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.IndexEntry;
import dev.tactus.store.internal.LogCursor;
import dev.tactus.store.internal.LogPages;
import dev.tactus.store.internal.Records;
import dev.tactus.store.internal.Rest;
import dev.tactus.store.internal.Setback;
import dev.tactus.store.internal.StoredNode;
import dev.tactus.store.internal.Swap;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Keeps rooms in Redis. A node has one lease for all its rooms. A lease only decides when a room
 * may be taken; what keeps a former owner from writing is the epoch, checked with each append.
 */
public final class RedisBackend implements Backend {
  /** Five renewals long, and short enough to leave clients half of five seconds to come back. */
  private static final int LEASE_MILLIS = 2500;

  /** How long one call goes on removing history from a server that is full. */
  private static final long MAKING_ROOM_NANOS = SECONDS.toNanos(1);

  private static final byte[] BLOBS = "tactus:blobs".getBytes(UTF_8);
  private static final Script CLAIM = new Script("claim");
  private static final Script COMMIT = new Script("commit");
  private static final Script RENEW = new Script("renew");
  private static final Script RECLAIM = new Script("reclaim");
  private static final Script EXPIRE = new Script("expire");
  private static final Script LIST = new Script("list");
  private static final Script NODES = new Script("nodes");
  private static final Script END = new Script("end");
  private static final Script PUT_BLOB = new Script("put-blob");
  private static final Script SWAP = new Script("swap");
  private static final Script ENTRIES = new Script("entries");
  private static final Script DUE = new Script("due");
  private static final Script REMOVE = new Script("remove");

  /** A room that this node has, and the end mark that its log should have. */
  private static final class Held {
    final RoomName name;
    final String address;
    byte[] end;

    Held(RoomName name, String address, byte[] end) {
      this.name = name;
      this.address = address;
      this.end = end;
    }
  }

  private final String node = UUID.randomUUID().toString();
  private final RedisLink writer;
  private final RedisLink reader;
  private final Map<Long, Held> held = new HashMap<>();
  private final Set<String> blobKeys = new HashSet<>();
  private long highestNumber;
  private long checkedConnections;
  private long renewalNumber;
  private long lastCheckedRenewal;

  /** Connects, and checks the server. One that only reads does not become a node. */
  public RedisBackend(URI uri) {
    var address = new RedisAddress(uri);
    try (var probe = new RedisLink(address)) {
      probe.call(jedis -> RequiredSettings.check(jedis, address));
    }
    writer = new RedisLink(address);
    reader = new RedisLink(address);
  }

  @Override
  public Claim claim(RoomName name, boolean create, String address, Grantor grantor) {
    Reply reply =
        write(
            CLAIM,
            List.of(node, LEASE_MILLIS, name.game(), name.name(), create, address, highestNumber));
    if (reply.isEmpty()) {
      return new Claim.Absent();
    }
    if (reply.items().size() == 1) {
      return new Claim.Taken(reply.text(0));
    }
    long roomId = reply.number(0);
    long epoch = reply.number(1);
    highestNumber = epoch;
    held.put(roomId, new Held(name, address, reply.bytes(4)));
    try {
      var pages = new RedisLog(writer, roomId, reply.number(2), reply.number(3), reply.bytes(4));
      Rest rest = reply.items().get(5) == null ? null : new Rest(reply.number(5), reply.number(6));
      return grantor.grant(roomId, epoch, new LogCursor(roomId, pages).readAll(), rest);
    } catch (DamagedRecord damage) {
      commit(1, List.of(Batch.release(roomId, epoch)));
      throw damage;
    }
  }

  @Override
  public Map<Long, Setback> commit(long number, List<Batch> batches) {
    var arguments = new ArrayList<Object>(List.of(node, number));
    Held[] rooms = new Held[batches.size()];
    byte[][] ends = new byte[rooms.length][];
    for (int at = 0; at < rooms.length; at++) {
      // A commit that seemed to fail comes again after its rooms were released.
      rooms[at] = held.get(batches.get(at).roomId());
      byte[] expected = rooms[at] == null ? new byte[0] : rooms[at].end;
      ends[at] = RedisLog.encode(batches.get(at), expected, arguments);
    }
    var refusals = new HashMap<Long, Reply>();
    write(COMMIT, arguments).arrays().forEach(refusal -> refusals.put(refusal.number(0), refusal));

    var setbacks = new HashMap<Long, Setback>();
    for (int at = 0; at < rooms.length && !refusals.isEmpty(); at++) {
      Batch batch = batches.get(at);
      Reply refusal = refusals.get(batch.roomId());
      if (refusal != null) {
        byte[] end = realEnd(batch, rooms[at], refusal);
        ends[at] = end == null ? ends[at] : end;
        setbacks.put(batch.roomId(), setbackOf(batch.roomId(), end, refusal));
      }
    }
    // Last, so that a repeat of this commit expects the same ends.
    for (int at = 0; at < rooms.length; at++) {
      Batch batch = batches.get(at);
      Setback setback = setbacks.isEmpty() ? null : setbacks.get(batch.roomId());
      if (setback == null ? batch.then() != Batch.Then.HOLD : setback instanceof Setback.Lost) {
        held.remove(batch.roomId());
      } else if (rooms[at] != null) {
        rooms[at].end = ends[at];
      }
    }
    return setbacks;
  }

  /** Returns where the log of a refused batch ends, or null if the room is not this node's. */
  private byte @Nullable [] realEnd(Batch batch, @Nullable Held room, Reply refusal) {
    if (refusal.text(1).equals("ends")) {
      return refusal.bytes(2);
    }
    if (room == null || refusal.text(1).equals("failed")) {
      return null;
    }
    RoomName name = room.name;
    Reply regained =
        write(
            RECLAIM,
            List.of(node, batch.roomId(), batch.epoch(), name.game(), name.name(), room.address));
    return regained.isEmpty() ? null : regained.bytes(0);
  }

  private static Setback setbackOf(long roomId, byte @Nullable [] end, Reply refusal) {
    if (end == null) {
      return new Setback.Lost(
          refusal.text(1).equals("failed") ? refusal.text(2) : "another node has claimed it");
    }
    OptionalLong next = Records.after(roomId, end);
    return next.isPresent()
        ? new Setback.Shortened(next.getAsLong())
        : new Setback.Lost("the end of its log is damaged");
  }

  /** Runs a script that adds to what Redis holds. If Redis is full, history gives way. */
  private Reply write(Script script, List<?> arguments) {
    long deadline = System.nanoTime() + MAKING_ROOM_NANOS;
    while (true) {
      try {
        return writer.run(script, arguments);
      } catch (StoreException failure) {
        boolean full = String.valueOf(failure.getMessage()).contains("OOM command not allowed");
        if (!full
            || System.nanoTime() > deadline
            || writer.run(EXPIRE, List.of(Long.MAX_VALUE, "full")).number(0) == 0) {
          throw failure;
        }
      }
    }
  }

  @Override
  public List<Boolean> swap(List<Swap> swaps) {
    var arguments = new ArrayList<Object>();
    for (Swap swap : swaps) {
      arguments.add(swap.expectedKey());
      RedisLog.encode(swap.entries(), arguments);
    }
    return write(SWAP, arguments).items().stream().map(made -> made.equals(1L)).toList();
  }

  @Override
  public List<IndexEntry> entries(String fromKey, String beforeKey, int limit) {
    return reader.run(ENTRIES, List.of(fromKey, beforeKey, limit)).arrays().stream()
        .map(entry -> new IndexEntry(entry.text(0), IndexEntry.NO_ROOM, entry.bytes(1)))
        .toList();
  }

  @Override
  public List<RoomName> dueRooms(long nowMillis, int skip, int limit) {
    return reader.run(DUE, List.of(nowMillis, skip, limit)).arrays().stream()
        .map(room -> new RoomName(room.text(0), room.text(1)))
        .toList();
  }

  @Override
  public boolean remove(long roomId) {
    return writer.run(REMOVE, List.of(roomId)).number(0) == 1;
  }

  /** Redis's files are its operator's, and keep what was removed until Redis rewrites them. */
  @Override
  public void scrub() {}

  @Override
  public boolean renew() {
    var renewal = new ArrayList<Object>(List.of(node, LEASE_MILLIS, ++renewalNumber));
    renewal.addAll(blobKeys);
    // After a lapse another node may have claimed rooms, and a new connection may have reached a
    // server that lacks the last writes.
    boolean unbroken =
        write(RENEW, renewal).number(0) == lastCheckedRenewal
            && writer.connections() == checkedConnections;
    lastCheckedRenewal = renewalNumber;
    checkedConnections = writer.connections();
    return !unbroken;
  }

  @Override
  public boolean tidy(Retention retention) {
    List<Long> limits = List.of(retention.maxAge().toMillis(), retention.maxBytes());
    return writer.run(EXPIRE, limits).number(1) == 1;
  }

  @Override
  public Optional<StoredRoom> room(long id) {
    return page(true, id + 1, 1).stream().filter(room -> room.id() == id).findFirst();
  }

  @Override
  public List<StoredRoom> list() {
    var rooms = new ArrayList<StoredRoom>();
    List<StoredRoom> page = page(false, 0, PAGE_ROOMS);
    while (!page.isEmpty()) {
      rooms.addAll(page);
      page = page(false, page.get(page.size() - 1).id(), PAGE_ROOMS);
    }
    return List.copyOf(rooms);
  }

  @Override
  public List<StoredRoom> roomsBefore(long id) {
    return page(true, id, PAGE_ROOMS);
  }

  private List<StoredRoom> page(boolean closedToo, long bound, int limit) {
    return reader.run(LIST, List.of(closedToo, bound, limit)).arrays().stream()
        .map(RedisBackend::storedRoom)
        .toList();
  }

  private static StoredRoom storedRoom(Reply room) {
    return new StoredRoom(
        room.number(0),
        new RoomName(room.text(1), room.text(2)),
        room.text(3),
        room.items().get(4) == null ? null : room.text(4),
        Instant.ofEpochMilli(room.number(5)),
        room.items().get(6) == null ? null : Instant.ofEpochMilli(room.number(6)));
  }

  @Override
  public List<StoredNode> nodes(String ownAddress) {
    return reader.run(NODES, List.of(node, LEASE_MILLIS, ownAddress)).arrays().stream()
        .map(entry -> new StoredNode(entry.text(0), entry.number(1) == 1))
        .toList();
  }

  @Override
  public Optional<LogPages> log(long roomId) {
    Reply end = reader.run(END, List.of(roomId));
    if (end.isEmpty()) {
      return Optional.empty();
    }
    byte[] endMark = end.bytes(1);
    return Optional.of(
        endMark.length == 0 ? List::of : new RedisLog(reader, roomId, 0, end.number(0), endMark));
  }

  @Override
  public void putBlob(String key, byte[] bytes) {
    write(PUT_BLOB, List.of(key, Checksums.seal(bytes)));
    blobKeys.add(key);
  }

  @Override
  public Optional<byte[]> blob(String key) {
    return reader
        .call(jedis -> Optional.ofNullable(jedis.hget(BLOBS, key.getBytes(UTF_8))))
        .map(stored -> Checksums.openBlob(key, stored));
  }

  @Override
  public void close() {
    writer.close();
    reader.close();
  }
}
