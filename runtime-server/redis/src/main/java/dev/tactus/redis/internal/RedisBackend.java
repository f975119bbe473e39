package dev.tactus.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.Backend;
import dev.tactus.store.internal.Batch;
import dev.tactus.store.internal.Checksums;
import dev.tactus.store.internal.Claim;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.StoredLog;
import dev.tactus.store.internal.StoredNode;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Keeps rooms in Redis. A node has one lease for all its rooms. A lease only decides when a room
 * may be taken; what keeps a former owner from writing is the epoch, checked with each append.
 */
public final class RedisBackend implements Backend {
  /** Five renewals long, and short enough to leave clients half of five seconds to come back. */
  private static final int LEASE_MILLIS = 2500;

  private static final int PAGE_ROOMS = 500;
  private static final byte[] BLOBS = "tactus:blobs".getBytes(UTF_8);
  private static final Script CLAIM = new Script("claim");
  private static final Script COMMIT = new Script("commit");
  private static final Script RENEW = new Script("renew");
  private static final Script TAKEN = new Script("taken");
  private static final Script EXPIRE = new Script("expire");
  private static final Script LIST = new Script("list");
  private static final Script NODES = new Script("nodes");
  private static final Script END = new Script("end");
  private static final Script PUT_BLOB = new Script("put-blob");

  private final String node = UUID.randomUUID().toString();
  private final RedisLink writer;
  private final RedisLink reader;
  private final Map<Long, Long> epochs = new HashMap<>();
  private final Set<String> blobKeys = new HashSet<>();
  private long renewalNumber;
  private long lastCheckedRenewal;

  /** Connects, and checks the server. */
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
        writer.run(CLAIM, List.of(node, LEASE_MILLIS, name.game(), name.name(), create, address));
    if (reply.isEmpty()) {
      return new Claim.Absent();
    }
    if (reply.items().size() == 1) {
      return new Claim.Taken(reply.text(0));
    }
    long roomId = reply.number(0);
    long epoch = reply.number(1);
    try {
      StoredLog log =
          RedisLog.read(
              writer, roomId, reply.number(2), reply.number(3), reply.bytes(4), Long.MAX_VALUE);
      epochs.put(roomId, epoch);
      return grantor.grant(roomId, epoch, log);
    } catch (DamagedRecord damage) {
      commit(1, List.of(new Batch(roomId, epoch, List.of(), null, Batch.Then.RELEASE)));
      throw damage;
    }
  }

  @Override
  public Set<Long> commit(long number, List<Batch> batches) {
    var arguments = new ArrayList<Object>(List.of(node, number));
    batches.forEach(batch -> RedisLog.encode(batch, arguments));
    Set<Long> refused = forget(writer.run(COMMIT, arguments));
    for (Batch batch : batches) {
      if (batch.then() != Batch.Then.HOLD) {
        epochs.remove(batch.roomId());
      }
    }
    return refused;
  }

  @Override
  public Set<Long> maintain(Retention retention) {
    // Before the renewal, which a full server refuses until this has made room.
    writer.run(EXPIRE, List.of(retention.maxAge().toMillis(), retention.maxBytes()));
    var renewal = new ArrayList<Object>(List.of(node, LEASE_MILLIS, ++renewalNumber));
    renewal.addAll(blobKeys);
    boolean unbroken = writer.run(RENEW, renewal).number(0) == lastCheckedRenewal;
    Set<Long> taken = unbroken ? Set.of() : findTaken();
    lastCheckedRenewal = renewalNumber;
    return taken;
  }

  /** Rooms that sleep write nothing, so after a break in the lease only this tells them. */
  private Set<Long> findTaken() {
    var held = new ArrayList<Object>(List.of(node));
    epochs.forEach((roomId, epoch) -> Collections.addAll(held, roomId, epoch));
    return forget(writer.run(TAKEN, held));
  }

  private Set<Long> forget(Reply roomIds) {
    Set<Long> lost = Set.copyOf(roomIds.numbers());
    lost.forEach(epochs::remove);
    return lost;
  }

  @Override
  public List<StoredRoom> list(boolean closedToo) {
    var rooms = new ArrayList<StoredRoom>();
    List<Reply> page;
    do {
      long after = rooms.isEmpty() ? 0 : rooms.get(rooms.size() - 1).id();
      page = reader.run(LIST, List.of(closedToo, after, PAGE_ROOMS)).arrays();
      page.forEach(room -> rooms.add(storedRoom(room)));
    } while (page.size() == PAGE_ROOMS);
    return List.copyOf(rooms);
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
  public Optional<StoredLog> read(long roomId, long maxBytes) {
    Reply end = reader.run(END, List.of(roomId));
    return end.isEmpty()
        ? Optional.empty()
        : Optional.of(RedisLog.read(reader, roomId, 0, end.number(0), end.bytes(1), maxBytes));
  }

  @Override
  public void putBlob(String key, byte[] bytes) {
    writer.run(PUT_BLOB, List.of(key, Checksums.seal(bytes)));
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
