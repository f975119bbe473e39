package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.Phase;
import dev.tactus.room.internal.Room;
import dev.tactus.room.internal.RoomSummary;
import dev.tactus.store.RoomName;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Drives one room. Only its loop may call it; any thread may read its final and volatile fields.
 */
final class RunningRoom {
  private static final long STALL_NANOS = MILLISECONDS.toNanos(500);

  final RoomName name;
  final ServedGame game;
  final Loop loop;
  final Room<?, ?> room;
  final Vacancies vacancies = new Vacancies();
  final TickTimes tickTimes = new TickTimes();
  final Set<Session> sessions = new HashSet<>();

  /** How the names of its kind of quick match begin, or empty if it is none. */
  final String matchPrefix;

  /** Completes when the store has let go of the room. */
  final CompletableFuture<Void> ended = new CompletableFuture<>();

  volatile Listing listing;

  private final RoomShell shell;
  private final Consumer<RunningRoom> onVacancy;
  private final Loop.Alarm alarm;
  private long botsDueNanos = Room.NO_DEADLINE;
  private int promisesEnded;
  private boolean described;
  private boolean stalled;
  private boolean over;

  RunningRoom(RoomShell shell, Room<?, ?> room, Consumer<RunningRoom> onVacancy) {
    this.shell = shell;
    this.room = room;
    this.onVacancy = onVacancy;
    name = shell.name;
    game = shell.game;
    loop = shell.tenure.loop;
    listing = Listing.of(game, room.summary(), room.spec().options());
    String prefix = game.matchPrefix(room.spec().options());
    matchPrefix = name.name().startsWith(prefix) ? prefix : "";
    alarm = loop.newAlarm(() -> run(this::advance));
  }

  void start() {
    shell.start(this::run);
    settle();
    shell.tenure.reportTo(this);
  }

  /** Every call into the room goes through here, so none can forget its consequences. */
  void run(LongConsumer action) {
    if (over) {
      return;
    }
    long nowNanos = Ticker.nanos();
    loop.turn = new Loop.Turn(name, nowNanos);
    try {
      action.accept(nowNanos);
    } catch (RuntimeException | Error failure) {
      var why = new Closed(CloseReason.ROOM_FAILED, "The server failed to run the room.");
      room.abandon(why);
      shell.stopped(why, failure);
    } finally {
      loop.turn = null;
    }
    settle();
  }

  void stored(int count) {
    run(nowNanos -> room.stored(count, nowNanos));
  }

  void lost() {
    run(nowNanos -> room.abandon(new Closed(CloseReason.TRY_AGAIN, "The room has moved.")));
  }

  /** Notes that a client who was promised a seat has taken it, or never will. */
  void endPromise() {
    promisesEnded++;
    shell.changed = true;
  }

  private void advance(long nowNanos) {
    if (nowNanos >= botsDueNanos) {
      botsDueNanos = Room.NO_DEADLINE;
      room.startWithBots(nowNanos);
    }
    shell.sealedTicks = 0;
    room.advance(nowNanos);
    if (shell.sealedTicks > 0) {
      long nanos = (Ticker.nanos() - nowNanos) / shell.sealedTicks;
      tickTimes.add(nanos);
      game.meters().tickDuration.record(nanos, NANOSECONDS);
    }
  }

  private void settle() {
    Closed why = shell.stoppedFor;
    if (why != null) {
      end(why);
      return;
    }
    if (shell.changed) {
      shell.changed = false;
      publish(room.summary());
    }
    loop.set(alarm, Math.min(room.deadlineNanos(), botsDueNanos));
  }

  private void publish(RoomSummary summary) {
    Listing before = listing;
    Listing current = Listing.of(game, summary, room.spec().options());
    listing = current;
    if (!room.spec().isPrivate() && !(described && current.equals(before))) {
      described = true;
      shell.lease.describe(current.text());
    }
    setStalled(summary.paused() && shell.tenure.lagNanos() > STALL_NANOS);
    if (!matchPrefix.isEmpty()) {
      vacancies.update(room.isOpen() ? current.seatsForStrangers() : 0, promisesEnded);
      promisesEnded = 0;
      if (current.seatsForStrangers() > 0) {
        onVacancy.accept(this);
      }
      planBots(summary);
    }
  }

  private void planBots(RoomSummary summary) {
    int waitMillis = game.hosted().botsAfterMillis();
    boolean someoneWaits =
        summary.phase() == Phase.WAITING
            && summary.players().stream().anyMatch(it -> !it.player().bot() && !it.player().away());
    botsDueNanos =
        waitMillis >= 0 && someoneWaits
            ? Math.min(botsDueNanos, Ticker.nanos() + MILLISECONDS.toNanos(waitMillis))
            : Room.NO_DEADLINE;
  }

  private void setStalled(boolean now) {
    if (now != stalled) {
      stalled = now;
      game.meters().stalledRooms.addAndGet(now ? 1 : -1);
    }
  }

  private void end(Closed why) {
    over = true;
    loop.set(alarm, Room.NO_DEADLINE);
    vacancies.update(0, 0);
    setStalled(false);
    loop.wrote();
    var unused =
        (why.reason().isTemporary() ? shell.lease.release() : shell.lease.closeRoom())
            .whenComplete((nothing, failure) -> ended.complete(null));
  }
}
