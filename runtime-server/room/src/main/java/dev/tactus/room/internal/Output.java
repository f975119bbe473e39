package dev.tactus.room.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage.Attendance;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * What a room has yet to store and to send. It decides what each tick writes, and holds all that
 * follows from a tick until that is stored, so nobody learns of something that a crash could take
 * back.
 */
final class Output {
  private static final byte[] NOTHING = {};
  private static final long STALL_NANOS = 1_000_000_000L;
  private static final long OUTAGE_NANOS = 3_000_000_000L;

  private record Unstored(
      RoomWrite write, long sinceNanos, List<Outgoing> waiting, List<Visitor> welcomed) {}

  private final Queue<Outgoing> outgoing;
  private final ArrayDeque<Unstored> unstored = new ArrayDeque<>(2);
  private final Audience audience;
  private final SnapshotSchedule snapshots;
  private final int beatTicks;
  private final List<Note> notes = new ArrayList<>(0);
  private long nextSequence;
  private int horizon;
  private boolean closing;
  private byte @Nullable [] failedFrame;
  private Order.Receipt stopReceipt = Order.Receipt.UNWANTED;

  Output(RoomSpec<?, ?> spec, Audience audience, long nextSequence, Queue<Outgoing> outgoing) {
    this.outgoing = outgoing;
    this.nextSequence = nextSequence;
    int ticksPerSecond = spec.hosted().game().ticksPerSecond();
    this.audience = audience;
    snapshots = new SnapshotSchedule(ticksPerSecond);
    beatTicks = Math.max(1, ticksPerSecond / 4);
  }

  /** Writes what {@code tick} needs, and lines up all that is to be said of it. */
  void commit(SealedTick<?> tick, SeatChanges seats, RoomClock clock, long nowNanos) {
    int laterHorizon = tick.tick() + 2 * beatTicks + 1;
    int ticksLeft = horizon - tick.tick();
    if (tick.frame().hashed()
        || !tick.frame().events().isEmpty()
        || !tick.answers().isEmpty()
        || !seats.images.isEmpty()
        || seats.reservations != null
        || !tick.notes().isEmpty()
        || tick.referee() != null) {
      notes.addAll(tick.notes());
      append(RoomWrite.Kind.CHANGES, changesOf(tick, seats).toBytes(), laterHorizon, nowNanos);
    } else if ((tick.isSent() && ticksLeft < 0)
        || (tick.changed()
            && ticksLeft <= beatTicks + 1
            && clock.isOnBeat(tick.tick(), beatTicks))) {
      append(RoomWrite.Kind.HORIZON, NOTHING, laterHorizon, nowNanos);
    }
    snapshots.sealed(tick);
    audience.tell(tick, seats, this::whenStored);
    seats.dismissals.forEach(this::whenStored);
    tick.orders()
        .forEach(order -> whenStored(new Outgoing.Settle(order.receipt(), order.failure())));
  }

  private static Changes changesOf(SealedTick<?> tick, SeatChanges seats) {
    List<Changes.Handled> handled = new ArrayList<>(tick.answers().size());
    for (SealedTick.Answer answer : tick.answers()) {
      Outcome outcome = answer.outcome();
      handled.add(
          new Changes.Handled(answer.player().value(), outcome.number(), outcome.refusal()));
    }
    byte[] frame = tick.isSent() ? tick.encodedFrame() : FrameCodec.quietFrame(tick.tick());
    return new Changes(
        frame,
        handled,
        seats.images,
        seats.barred,
        tick.referee(),
        tick.match(),
        seats.reservations);
  }

  /** Returns from when a snapshot is wanted, which may have passed. */
  long snapshotNanos() {
    return snapshots.dueNanos();
  }

  void askForSnapshot() {
    snapshots.ask();
  }

  /** Asks for the snapshot with which the room stops. */
  void askForLastSnapshot() {
    closing = true;
    snapshots.ask();
  }

  /** Has the tick on which the rules threw written after the last snapshot, beyond its horizon. */
  void keepEvidence(byte[] encodedFrame) {
    failedFrame = encodedFrame;
  }

  /** Has {@code more} stored with the next write. */
  void note(List<Note> more) {
    notes.addAll(more);
  }

  /** Writes the image of the room after {@code tick}. */
  void save(byte[] image, int tick, long nowNanos) {
    snapshots.written(image.length, nowNanos);
    append(RoomWrite.Kind.SNAPSHOT, image, closing ? tick : Math.max(tick, horizon), nowNanos);
    if (closing && failedFrame != null) {

      append(RoomWrite.Kind.CHANGES, Changes.of(failedFrame).toBytes(), tick, nowNanos);
    }
  }

  /** Sends the state of the last frame to those of {@code arrivals} who are still here. */
  void welcome(
      List<Visitor> arrivals, List<Packet> snapshot, int stateBytes, Attendance attendance) {
    List<Visitor> welcomed =
        audience.welcome(arrivals, snapshot, stateBytes, attendance, this::whenStored);
    if (unstored.isEmpty()) {
      welcomed.forEach(visitor -> visitor.welcomed = true);
    } else {
      unstored.getLast().welcomed.addAll(welcomed);
    }
  }

  /** Gives out {@code next} once every write so far is stored, after all that waits already. */
  void whenStored(Outgoing next) {
    (unstored.isEmpty() ? outgoing : unstored.getLast().waiting).add(next);
  }

  /** Releases what waited for {@code write} or one before it. */
  @SuppressWarnings("ReferenceEquality") // Two horizons can be equal; the store names the very one.
  void stored(RoomWrite write, long nowNanos) {
    long lagNanos = nowNanos - unstored.getFirst().sinceNanos;
    outgoing.add(new Outgoing.Report(host -> host.storeTook(lagNanos)));
    Unstored oldest;
    do {
      oldest = unstored.removeFirst();
      outgoing.addAll(oldest.waiting);
      oldest.welcomed.forEach(visitor -> visitor.welcomed = true);
    } while (oldest.write != write);
  }

  boolean isAllStored() {
    return unstored.isEmpty();
  }

  /** Returns when the store will have taken too long for the clock to run on. */
  long stallNanos() {
    return waitedUntil(STALL_NANOS);
  }

  /** Returns when it will have taken too long for anyone to be kept waiting for a welcome. */
  long outageNanos() {
    return waitedUntil(OUTAGE_NANOS);
  }

  private long waitedUntil(long nanos) {
    return unstored.isEmpty() ? RoomDriver.NO_DEADLINE : unstored.getFirst().sinceNanos + nanos;
  }

  void onStop(Order.Receipt receipt) {
    stopReceipt = receipt;
  }

  /** Drops what waits for the store, and tells those who wait for an answer {@code why} instead. */
  void close(Closed why, boolean saved) {
    if (saved) {
      audience.sendHeldFrames(outgoing::add);
    } else {
      // What failed may have been a write or a frame, and the next would follow a gap.
      outgoing.removeIf(
          next ->
              next instanceof Outgoing.Write
                  || next instanceof Outgoing.Send
                  || next instanceof Outgoing.Offload);
    }
    while (!unstored.isEmpty()) {
      for (Outgoing next : unstored.removeFirst().waiting) {
        if (next instanceof Outgoing.End end) {
          outgoing.add(new Outgoing.End(end.connection(), why));
        } else if (next instanceof Outgoing.Settle settle) {
          outgoing.add(new Outgoing.Settle(settle.receipt(), Closed.UNCERTAIN));
        }
      }
    }
    outgoing.add(new Outgoing.Settle(stopReceipt, saved ? null : Closed.UNCERTAIN));
    stopReceipt = Order.Receipt.UNWANTED;
  }

  private void append(RoomWrite.Kind kind, byte[] bytes, int newHorizon, long nowNanos) {
    long sequence = kind == RoomWrite.Kind.HORIZON ? nextSequence - 1 : nextSequence++;
    var write = new RoomWrite(kind, sequence, newHorizon, bytes, List.copyOf(notes));
    notes.clear();
    horizon = newHorizon;
    unstored.add(new Unstored(write, nowNanos, new ArrayList<>(2), new ArrayList<>(0)));
    outgoing.add(new Outgoing.Write(write));
  }
}
