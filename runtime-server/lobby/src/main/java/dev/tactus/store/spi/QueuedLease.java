package dev.tactus.store.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A lease, and what its room has asked for that is not yet stored. */
final class QueuedLease implements Lease {
  /**
   * The front of a lease's queue, as the store numbers it.
   *
   * @param count how many of the room's writes it holds
   * @param last the last of those, as the room gave it
   * @param noted how many writes' notes it holds
   */
  record Share(
      QueuedLease lease, Batch batch, long bytes, int count, @Nullable RoomWrite last, int noted) {}

  /** So that a room with a backlog leaves space in a commit for the others. */
  static final int MAX_SHARE_BYTES = 1 << 20;

  private static final int OVERHEAD_BYTES = 64;
  private static final int NOTE_BYTES = 512;

  /** Few enough that the store, which keeps only the account, cannot tell a player's address. */
  private static final int ACCOUNTS = 65_535;

  final RoomName name;
  final String address;
  final Listener listener;
  final CompletableFuture<Void> ended = new CompletableFuture<>();

  private final long roomId;
  private final long epoch;
  private final Consumer<QueuedLease> enqueue;
  private final List<RoomWrite> writes = new ArrayList<>(2);
  private final NoteQueue notes;
  private long nextSequence;
  private long storedEnd;
  private boolean followsGap;
  private @Nullable String listing;
  private @Nullable Integer account;
  private boolean detailsChanged;
  private Batch.Then then = Batch.Then.HOLD;
  private @Nullable Rest rest;
  private boolean queued;
  private boolean leftWritesUnstored;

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
    storedEnd = nextSequence;
    notes = new NoteQueue(roomId, name);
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
    notes.add(write);
    if (!needsSnapshot() || write.kind() == RoomWrite.Kind.SNAPSHOT) {
      queue();
      writes.add(write);
    }
    nextSequence = write.sequence() + 1;
  }

  @Override
  public synchronized void describe(String text) {
    listing = text;
    restate();
  }

  @Override
  public synchronized void chargeTo(String payer) {
    account = 1 + Math.floorMod(Checksums.of(payer.getBytes(UTF_8)), ACCOUNTS);
    restate();
  }

  @Override
  public synchronized void keepMail(Set<Mail.Kind> kinds) {
    notes.keepMail(kinds);
  }

  @Override
  public synchronized CompletableFuture<Void> rest(Rest planned) {
    if (isHeld()) {
      rest = planned;
    }
    return release();
  }

  @Override
  public CompletableFuture<Void> release() {
    return end(Batch.Then.RELEASE);
  }

  @Override
  public CompletableFuture<Void> closeRoom() {
    return end(Batch.Then.CLOSE);
  }

  /** Has a batch sent, with the listing and the account, even if the room writes nothing. */
  synchronized void restate() {
    if (isHeld()) {
      detailsChanged = true;
      queue();
    }
  }

  /** Changes nothing, so that no write is lost if the heap runs out before it is stored. */
  synchronized Share share() {
    var placed = new ArrayList<RoomWrite>(Math.min(writes.size(), 16));
    long bytes = OVERHEAD_BYTES;
    long end = followsGap && storedEnd > 0 ? storedEnd + 1 : storedEnd;
    int count = 0;
    for (RoomWrite write : writes) {
      long size = OVERHEAD_BYTES + (long) write.bytes().length + bytesOfNotes(write);
      if (count > 0 && bytes + size > MAX_SHARE_BYTES) {
        break;
      }
      long position = write.kind() == RoomWrite.Kind.HORIZON ? end - 1 : end++;
      placed.add(
          position == write.sequence()
              ? write
              : new RoomWrite(write.kind(), position, write.horizon(), write.bytes()));
      bytes += size;
      count++;
    }
    if (count > 0 && followsGap && storedEnd > 0) {
      placed.add(0, Records.gapBefore(placed.get(0)));
    }
    RoomWrite last = count == 0 ? null : writes.get(count - 1);
    int noted = last == null ? 0 : notes.countThrough(last);
    boolean whole = count == writes.size();
    var batch =
        new Batch(
            roomId,
            epoch,
            placed,
            detailsChanged ? listing : null,
            detailsChanged ? account : null,
            whole ? then : Batch.Then.HOLD,
            notes.first(noted),
            whole && !leftWritesUnstored() ? rest : null);
    return new Share(this, batch, bytes, count, last, noted);
  }

  private static long bytesOfNotes(RoomWrite write) {
    long bytes = 0;
    for (Note note : write.notes()) {
      bytes += NOTE_BYTES + (note instanceof Note.Letter letter ? letter.text().length() : 0);
    }
    return bytes;
  }

  /** Forgets a share that was stored. */
  synchronized void stored(Share share) {
    Batch batch = share.batch();
    if (share.count() > 0) {
      notes.stored(share.noted());
      writes.subList(0, share.count()).clear();
      storedEnd = batch.writes().get(batch.writes().size() - 1).sequence() + 1;
      followsGap = false;
    }
    detailsChanged &=
        !Objects.equals(batch.listing(), listing) || !Objects.equals(batch.account(), account);
  }

  /** Goes on at the log's real end, with the first snapshot that is queued now or later. */
  synchronized void shortened(long realEnd) {
    int unusable = 0;
    while (unusable < writes.size() && writes.get(unusable).kind() != RoomWrite.Kind.SNAPSHOT) {
      unusable++;
    }
    writes.subList(0, unusable).clear();
    notes.repeat();
    storedEnd = realEnd;
    followsGap = true;
    detailsChanged = true;
  }

  synchronized boolean needsSnapshot() {
    return followsGap && writes.isEmpty();
  }

  /** Drops what is queued, and leaves the room to whoever claims it next. */
  synchronized void giveUp() {
    writes.clear();
    leftWritesUnstored = true;
    then = then == Batch.Then.HOLD ? Batch.Then.RELEASE : then;
  }

  synchronized boolean leftWritesUnstored() {
    return leftWritesUnstored || needsSnapshot();
  }

  /** Follows a commit: joins the queue again if it has more to store. */
  synchronized void requeue() {
    if (ended.isDone()) {
      return;
    }
    if (!writes.isEmpty() || detailsChanged || then != Batch.Then.HOLD) {
      enqueue.accept(this);
    } else {
      queued = false;
    }
  }

  synchronized boolean isEnding() {
    return then != Batch.Then.HOLD && !ended.isDone();
  }

  private synchronized CompletableFuture<Void> end(Batch.Then ending) {
    if (isHeld()) {
      queue();
      then = ending;
    }
    return ended;
  }

  private boolean isHeld() {
    return then == Batch.Then.HOLD && !ended.isDone();
  }

  private void queue() {
    if (!queued) {
      enqueue.accept(this);
      queued = true;
    }
  }
}
