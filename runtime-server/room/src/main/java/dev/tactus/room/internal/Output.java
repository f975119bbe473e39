package dev.tactus.room.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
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
 * What a room has yet to store and to send. It decides what each tick writes, and when the store
 * gets it. While a room sends only provisional frames, its writes gather until a beat that all
 * rooms share, so that a few commits a second serve a whole node.
 */
final class Output {
  private static final byte[] NOTHING = {};
  private static final long STALL_NANOS = 1_000_000_000L;
  private static final long OUTAGE_NANOS = 3_000_000_000L;

  /** With fewer, word of a commit would wait too long for a frame to ride on. */
  private static final int MIN_PROVISIONAL_TICKS_PER_SECOND = 10;

  private record Unstored(RoomWrite write, long sinceNanos) {}

  private final Queue<Outgoing> outgoing;
  private final ArrayDeque<Unstored> unstored = new ArrayDeque<>(2);
  private final List<RoomWrite> gathered = new ArrayList<>(0);
  private final NewsQueue news;
  private final Audience audience;
  private final boolean sendsAhead;
  private final boolean hasSecrets;
  private final SnapshotSchedule snapshots;
  private final int beatTicks;
  private final List<Note> notes = new ArrayList<>(0);
  private long nextSequence;
  private int horizon;
  private boolean closing;
  private byte @Nullable [] failedFrame;
  private Order.Receipt stopReceipt = Order.Receipt.UNWANTED;

  Output(
      RoomSpec<?, ?> spec,
      boolean slowStore,
      Audience audience,
      long nextSequence,
      Queue<Outgoing> outgoing) {
    this.outgoing = outgoing;
    this.nextSequence = nextSequence;
    int ticksPerSecond = spec.hosted().game().ticksPerSecond();
    this.audience = audience;
    news = new NewsQueue(outgoing, audience::tellEveryone);
    sendsAhead =
        slowStore
            && spec.hosted().game().predicted()
            && ticksPerSecond >= MIN_PROVISIONAL_TICKS_PER_SECOND;
    hasSecrets = spec.hosted().refereeing() != null;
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
      append(RoomWrite.Kind.CHANGES, changesOf(tick, seats).toBytes(), laterHorizon);
    } else if ((tick.isSent() && ticksLeft < 0)
        || (tick.changed()
            && ticksLeft <= beatTicks + 1
            && clock.isOnBeat(tick.tick(), beatTicks))) {
      append(RoomWrite.Kind.HORIZON, NOTHING, laterHorizon);
    }
    snapshots.sealed(tick);
    boolean provisional = isProvisional(tick);
    audience.tell(tick, seats, provisional, news);
    seats.dismissals.forEach(news::add);
    tick.orders().forEach(order -> news.add(new Outgoing.Settle(order.receipt(), order.failure())));
    if (!provisional || news.isWaiting() || clock.isOnBeat(tick.tick(), beatTicks)) {
      flush(nowNanos);
    }
  }

  /**
   * Returns whether a frame may leave before it is stored. Players send their inputs again after a
   * crash, but what the server chose might turn out otherwise: a card would be dealt twice.
   */
  private boolean isProvisional(SealedTick<?> tick) {
    // Only a later frame can say that this one is stored, so the room must stay awake.
    if (!sendsAhead || tick.nextUpdateTick() > tick.tick() + 1) {
      return false;
    }
    int inputs = 0;
    if (hasSecrets) {
      // A bot's input could show what the referee told it.
      for (SealedTick.Answer answer : tick.answers()) {
        inputs += answer.inFrame() ? 1 : 0;
      }
    } else {
      for (TickEvent<?> event : tick.frame().events()) {
        inputs += event instanceof TickEvent.FromPlayer ? 1 : 0;
      }
    }
    return inputs == tick.frame().events().size();
  }

  /** Tells the host of a tick that was sealed {@code lateNanos} late, and of what threw in it. */
  void report(SealedTick<?> tick, long lateNanos) {
    for (SealedTick.Rejection<?> rejection : tick.rejections()) {
      if (!rejection.problem().isEmpty()) {
        outgoing.add(Outgoing.Report.problem(rejection.problem(), rejection.cause()));
      }
    }
    outgoing.add(new Outgoing.Report(host -> host.sealed(tick, lateNanos)));
  }

  /** Hands the store the writes that have gathered. */
  void flush(long nowNanos) {
    for (RoomWrite write : gathered) {
      unstored.add(new Unstored(write, nowNanos));
      outgoing.add(new Outgoing.Write(write));
    }
    gathered.clear();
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
    append(RoomWrite.Kind.SNAPSHOT, image, closing ? tick : Math.max(tick, horizon));
    if (closing && failedFrame != null) {

      append(RoomWrite.Kind.CHANGES, Changes.of(failedFrame).toBytes(), tick);
    }
    flush(nowNanos);
  }

  /** Sends the state of the last frame to those of {@code arrivals} who are still here. */
  void welcome(
      List<Visitor> arrivals,
      List<Packet> snapshot,
      int stateBytes,
      Attendance attendance,
      long nowNanos) {
    audience.welcome(arrivals, snapshot, stateBytes, attendance, news);
    flush(nowNanos);
  }

  /** Gives out {@code next} once every write so far is stored, after all that waits already. */
  void whenStored(Outgoing next, long nowNanos) {
    news.add(next);
    flush(nowNanos);
  }

  /** Releases what waited for {@code write} or one before it. */
  @SuppressWarnings("ReferenceEquality") // Two horizons can be equal; the store names the very one.
  void stored(RoomWrite write, long nowNanos) {
    long lagNanos = nowNanos - unstored.getFirst().sinceNanos;
    outgoing.add(new Outgoing.Report(host -> host.storeTook(lagNanos)));
    int writes = 1;
    while (unstored.removeFirst().write != write) {
      writes++;
    }
    news.stored(writes);
  }

  boolean isAllStored() {
    return unstored.isEmpty() && gathered.isEmpty();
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
      news.confirmAll();
      audience.sendHeldFrames();
    } else {
      // What failed may have been a write or a frame, and the next would follow a gap.
      outgoing.removeIf(
          next ->
              next instanceof Outgoing.Write
                  || next instanceof Outgoing.Send
                  || next instanceof Outgoing.Offload);
    }
    news.cancel(why);
    outgoing.add(new Outgoing.Settle(stopReceipt, saved ? null : Closed.UNCERTAIN));
    stopReceipt = Order.Receipt.UNWANTED;
  }

  private void append(RoomWrite.Kind kind, byte[] bytes, int newHorizon) {
    long sequence = kind == RoomWrite.Kind.HORIZON ? nextSequence - 1 : nextSequence++;
    gathered.add(new RoomWrite(kind, sequence, newHorizon, bytes, List.copyOf(notes)));
    notes.clear();
    horizon = newHorizon;
    news.wrote();
  }
}
