package dev.tactus.lan.internal;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.RoomArchive;
import dev.tactus.store.spi.StoreTasks;
import dev.tactus.store.spi.StoredNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * Shows a game's desktops to an ordinary node as a cluster with one room. The node then sends
 * clients to the host, and tells them where else to try, as it would among servers.
 */
final class LanStore implements NodeStore {
  private final NodeStore memory = NodeStore.of(RoomStore.inMemory());
  private final RoomName room;
  private final Set<String> everSeen = ConcurrentHashMap.newKeySet();
  private volatile List<String> desktops = List.of();
  private volatile Optional<String> elsewhere = Optional.of("");

  LanStore(RoomName room) {
    this.room = room;
  }

  void hostHere() {
    elsewhere = Optional.empty();
  }

  /** Sends clients to {@code address}. If that is empty, they are told to try again. */
  void hostAt(String address) {
    elsewhere = Optional.of(address);
  }

  void desktops(List<Peer> peers) {
    desktops = peers.stream().map(Peer::gameAddress).toList();
    everSeen.addAll(desktops);
  }

  /** Replaces the stored room, which must not be running. */
  void install(RoomImage image) {
    if (!(memory.claim(room, true, "", Lease.Listener.DEAF).join()
        instanceof Claim.Granted granted)) {
      throw new IllegalStateException("The room is running here already");
    }
    long sequence = granted.log().nextSequence();
    Lease lease = granted.lease();
    lease.append(new RoomWrite(RoomWrite.Kind.SNAPSHOT, sequence, image.tick(), image.toBytes()));
    lease.release().join();
  }

  @Override
  public CompletableFuture<Claim> claim(
      RoomName name, boolean create, String address, Lease.Listener listener) {
    if (!name.equals(room)) {
      return completedFuture(new Claim.Absent());
    }
    Optional<String> host = elsewhere;
    return host.isPresent()
        ? completedFuture(new Claim.Taken(host.get()))
        : memory.claim(name, create, address, listener);
  }

  @Override
  public CompletableFuture<Boolean> closeRoom(RoomName name) {
    return memory.closeRoom(name);
  }

  @Override
  public CompletableFuture<List<StoredNode>> nodes(String ownAddress) {
    return completedFuture(
        everSeen.stream().map(it -> new StoredNode(it, desktops.contains(it))).toList());
  }

  @Override
  public void flush() {
    memory.flush();
  }

  @Override
  public CompletableFuture<List<StoredRoom>> list() {
    return memory.list();
  }

  @Override
  public CompletableFuture<List<StoredRoom>> history() {
    return memory.history();
  }

  @Override
  public RoomArchive archive(BooleanSupplier abandoned) {
    return memory.archive(abandoned);
  }

  @Override
  public StoreTasks tasks() {
    return memory.tasks();
  }

  @Override
  public CompletableFuture<Void> putBlob(String key, byte[] bytes) {
    return memory.putBlob(key, bytes);
  }

  @Override
  public CompletableFuture<Optional<byte[]>> blob(String key) {
    return memory.blob(key);
  }

  @Override
  public Optional<String> fault() {
    return memory.fault();
  }

  @Override
  public CompletableFuture<Throwable> broken() {
    return memory.broken();
  }

  @Override
  public void close() {
    memory.close();
  }
}
