package dev.tactus.redis.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.Checksums;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.ClusterBackend;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.Rest;
import dev.tactus.store.spi.StoredNode;
import dev.tactus.store.spi.Swap;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Keeps rooms in Redis, through the scripts beside this class. */
public final class RedisBackend extends ClusterBackend {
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
  private static final Script ADOPT = new Script("adopt");
  private static final Script DUE = new Script("due");
  private static final Script REMOVE = new Script("remove");

  private final RedisLink writer;
  private final RedisLink reader;
  private final Set<String> usedBlobs = new HashSet<>();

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
  protected Answer take(RoomName name, boolean create, String address, long highestNumber) {
    RedisReply reply =
        write(
            CLAIM,
            List.of(node, LEASE_MILLIS, name.game(), name.name(), create, address, highestNumber));
    if (reply.items().size() <= 1) {
      return new Denied(reply.isEmpty() ? new Claim.Absent() : new Claim.Taken(reply.text(0)));
    }
    long roomId = reply.number(0);
    return new Owned(
        roomId,
        reply.number(1),
        reply.bytes(4),
        new RedisLog(writer, roomId, reply.number(2), reply.number(3), reply.bytes(4)),
        reply.items().get(5) == null ? null : new Rest(reply.number(5), reply.number(6)));
  }

  @Override
  protected Map<Long, Rejection> append(long number, List<Append> appends) {
    var arguments = new ArrayList<Object>(List.of(node, number));
    appends.forEach(append -> RedisLog.encode(append, arguments));
    var rejections = new HashMap<Long, Rejection>();
    for (RedisReply refusal : write(COMMIT, arguments).arrays()) {
      rejections.put(
          refusal.number(0),
          switch (refusal.text(1)) {
            case "ends" -> new EndsElsewhere(refusal.bytes(2));
            case "failed" -> new Unwritable(refusal.text(2));
            default -> new NotOwned();
          });
    }
    return rejections;
  }

  @Override
  protected Optional<byte[]> retake(long roomId, long epoch, RoomName name, String address) {
    RedisReply end =
        write(RECLAIM, List.of(node, roomId, epoch, name.game(), name.name(), address));
    return end.isEmpty() ? Optional.empty() : Optional.of(end.bytes(0));
  }

  /** Runs a script that adds to what Redis holds. If Redis is full, history gives way. */
  private RedisReply write(Script script, List<?> arguments) {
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
  protected long renewLease(long number) {
    var renewal = new ArrayList<Object>(List.of(node, LEASE_MILLIS, number));
    renewal.addAll(usedBlobs);
    return write(RENEW, renewal).number(0);
  }

  @Override
  protected long connections() {
    return writer.connections();
  }

  @Override
  public void adopt(StoredRoom room) {
    Instant closedAt = room.closedAt();
    RoomName name = room.name();
    write(
        ADOPT,
        List.of(
            room.id(),
            name.game(),
            name.name(),
            room.createdAt().toEpochMilli(),
            closedAt == null ? "" : closedAt.toEpochMilli()));
  }

  @Override
  public Optional<Rest> restOf(long roomId) {
    List<String> times =
        reader.call(jedis -> jedis.hmget("tactus:room:" + roomId, "since", "until"));
    return Optional.ofNullable(times.get(0))
        .map(since -> new Rest(Long.parseLong(since), Long.parseLong(times.get(1))));
  }

  @Override
  public List<String> keysOf(long roomId) {
    return List.copyOf(reader.call(jedis -> jedis.smembers("tactus:room-keys:" + roomId)));
  }

  @Override
  public List<String> blobKeys() {
    return reader.call(jedis -> jedis.hkeys(BLOBS)).stream()
        .map(key -> new String(key, UTF_8))
        .toList();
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

  private static StoredRoom storedRoom(RedisReply room) {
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
    RedisReply end = reader.run(END, List.of(roomId));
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
    usedBlobs.add(key);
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
