package dev.tactus.store.internal;

import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.RoomName;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A lease, and what its room has asked for since the last commit began. */
final class QueuedLease implements Lease {
  final RoomName name;
  final String address;
  final Listener listener;
  final CompletableFuture<Void> ended = new CompletableFuture<>();

  private final long roomId;
  private final long epoch;
  private final Consumer<QueuedLease> enqueue;
  private long nextSequence;
  private List<RoomWrite> writes = new ArrayList<>(2);
  private @Nullable String listing;
  private Batch.Then then = Batch.Then.HOLD;
  private boolean queued;

  QueuedLease(
      RoomName name,
      String address,
      Listener listener,
      long roomId,
      long epoch,
      long nextSequence,
      Consumer<QueuedLease> enqueue) {
    this.name = name;
    this.address = address;
    this.listener = listener;
    this.roomId = roomId;
    this.epoch = epoch;
    this.nextSequence = nextSequence;
    this.enqueue = enqueue;
  }

  @Override
  public long roomId() {
    return roomId;
  }

  @Override
  public long epoch() {
    return epoch;
  }

  @Override
  public synchronized void append(RoomWrite write) {
    if (!isHeld()) {
      return;
    }
    boolean takesPosition = write.kind() != RoomWrite.Kind.HORIZON;
    if (write.sequence() != (takesPosition ? nextSequence : nextSequence - 1)) {
      throw new IllegalArgumentException(
          "Room %s has %d writes, so a %s at position %d is out of sequence"
              .formatted(name, nextSequence, write.kind(), write.sequence()));
    }
    if (nextSequence == 0 && write.kind() != RoomWrite.Kind.SNAPSHOT) {
      throw new IllegalArgumentException("The log of room " + name + " must begin with a snapshot");
    }
    nextSequence = write.sequence() + 1;
    writes.add(write);
    queue();
  }

  @Override
  public synchronized void describe(String text) {
    if (isHeld()) {
      listing = text;
      queue();
    }
  }

  @Override
  public CompletableFuture<Void> release() {
    return end(Batch.Then.RELEASE);
  }

  @Override
  public CompletableFuture<Void> closeRoom() {
    return end(Batch.Then.CLOSE);
  }

  synchronized Batch drain() {
    var batch = new Batch(roomId, epoch, writes, listing, then);
    writes = new ArrayList<>(2);
    listing = null;
    queued = false;
    return batch;
  }

  private synchronized CompletableFuture<Void> end(Batch.Then ending) {
    if (isHeld()) {
      then = ending;
      queue();
    }
    return ended;
  }

  private boolean isHeld() {
    return then == Batch.Then.HOLD && !ended.isDone();
  }

  private void queue() {
    if (!queued) {
      queued = true;
      enqueue.accept(this);
    }
  }
}
