package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.lobby.spi.MovableLink;
import dev.tactus.room.spi.Downtime;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.store.spi.NodeStore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One thread and the rooms pinned to it. It has one timer for all of them, and one task for all
 * that other threads hand it meanwhile: a wake-up costs more than most ticks do.
 */
final class RoomLoop implements Executor {
  /** So that a flood of tasks leaves the timer and the sockets their turn. */
  private static final long MAX_BATCH_NANOS = 2_000_000;

  /** Rooms that tick together share a wake-up and a commit, but queue for their sends. */
  private static final int ROOMS_PER_PHASE = 16;

  private static final int MAX_PHASES = 8;

  /** A room's place in the timer's queue. */
  static final class Alarm {
    private static final AtomicLong MADE = new AtomicLong();

    private final long id = MADE.incrementAndGet();
    private final Runnable ring;
    private long dueNanos = RoomDriver.NO_DEADLINE;

    Alarm(Runnable ring) {
      this.ring = ring;
    }
  }

  /** What the thread has been running since when. */
  record Turn(RunningRoom room, long sinceNanos) {}

  final ScheduledExecutorService executor;
  final AtomicInteger rooms = new AtomicInteger();
  final Downtime downtime = new Downtime(Ticker.nanos());
  volatile @Nullable Thread thread;
  volatile @Nullable Turn turn;

  private final AtomicInteger phasesGiven = new AtomicInteger();
  private final NodeStore store;
  private final Vitals vitals;
  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean awake = new AtomicBoolean();
  private final NavigableSet<Alarm> alarms =
      new TreeSet<>(
          Comparator.<Alarm>comparingLong(alarm -> alarm.dueNanos)
              .thenComparingLong(alarm -> alarm.id));
  private final List<Alarm> ringing = new ArrayList<>();

  private final List<Runnable> afterBatch = new ArrayList<>();
  private @Nullable Future<?> timer;
  private long timerNanos = RoomDriver.NO_DEADLINE;
  private boolean inBatch;
  private boolean wrote;

  RoomLoop(ScheduledExecutorService executor, NodeStore store, Vitals vitals) {
    this.executor = executor;
    this.vitals = vitals;
    this.store = store;
    executor.execute(() -> thread = Thread.currentThread());
  }

  /** Fails the node if the thread is gone, and otherwise lets it show that it is running. */
  void check() {
    Thread running = thread;
    if (executor.isShutdown() || (running != null && !running.isAlive())) {
      vitals.fail(new IllegalStateException("An event loop has died"));
    } else if (rooms.get() > 0 && !awake.get()) {
      execute(() -> downtime.report(Ticker.nanos()));
    }
  }

  /** Returns when in a tick a new room should run. A fuller loop spreads its rooms more widely. */
  double nextTickPhase() {
    int phases = Math.min(MAX_PHASES, Integer.highestOneBit(1 + rooms.get() / ROOMS_PER_PHASE));
    return (double) Math.floorMod(phasesGiven.getAndIncrement(), phases) / phases;
  }

  boolean isCurrent() {
    return Thread.currentThread().equals(thread);
  }

  @Override
  public void execute(Runnable task) {
    inbox.add(task);
    wake(executor);
  }

  /** Runs a task before the sends of this thread's current batch of work, or else soon. */
  void beforeSends(Runnable task) {
    if (isCurrent() && inBatch) {
      afterBatch.add(task);
    } else {
      execute(task);
    }
  }

  /** Brings a link's I/O to this thread, if it can move, and then runs {@code then} here. */
  void adopt(Link link, Runnable then) {
    if (link instanceof MovableLink movable) {
      movable.moveTo(executor, () -> execute(then));
    } else {
      execute(then);
    }
  }

  void set(Alarm alarm, long dueNanos) {
    if (alarm.dueNanos == dueNanos) {
      return;
    }
    if (alarm.dueNanos != RoomDriver.NO_DEADLINE) {
      alarms.remove(alarm);
    }
    alarm.dueNanos = dueNanos;
    if (dueNanos != RoomDriver.NO_DEADLINE) {
      alarms.add(alarm);
    }
    if (!inBatch) {
      arm();
    }
  }

  /** Notes that the store should be told when this batch of work ends. */
  void wrote() {
    wrote = true;
  }

  private void wake(Executor way) {
    if (!awake.get() && awake.compareAndSet(false, true)) {
      try {
        way.execute(() -> vitals.guard(this::runInbox));
      } catch (RejectedExecutionException shutDown) {
        // The front end stops its threads after draining; links that close then have no room.
        inbox.clear();
        awake.set(false);
      } catch (Error neverWoken) {
        vitals.fail(neverWoken);
      }
    }
  }

  private void runInbox() {
    inBatch = true;
    long endNanos = Ticker.nanos() + MAX_BATCH_NANOS;
    for (Runnable task = inbox.poll(); task != null; task = inbox.poll()) {
      vitals.guard(task);
      if (Ticker.nanos() > endNanos) {
        break;
      }
    }
    endBatch();
    awake.set(false);
    if (!inbox.isEmpty()) {
      wake(this::afterTimersAndSockets);
    }
  }

  /** Netty would run a plain task before it looked at those again. */
  private void afterTimersAndSockets(Runnable task) {
    var unused = executor.schedule(task, 0, NANOSECONDS);
  }

  private void ringAlarms() {
    inBatch = true;
    timer = null;
    timerNanos = RoomDriver.NO_DEADLINE;
    long nowNanos = Ticker.nanos();
    // Taken out first, so that a room that is behind gets one turn like the others.
    while (!alarms.isEmpty() && alarms.first().dueNanos <= nowNanos) {
      Alarm due = alarms.pollFirst();
      due.dueNanos = RoomDriver.NO_DEADLINE;
      ringing.add(due);
    }
    ringing.forEach(due -> vitals.guard(due.ring));
    ringing.clear();
    endBatch();
  }

  private void endBatch() {
    inBatch = false;
    afterBatch.forEach(vitals::guard);
    afterBatch.clear();
    if (wrote) {
      wrote = false;
      store.flush();
    }
    arm();
  }

  /** A timer that is too early is left to ring for nothing, which is cheaper than moving it. */
  private void arm() {
    long dueNanos = alarms.isEmpty() ? RoomDriver.NO_DEADLINE : alarms.first().dueNanos;
    if (timer != null && (dueNanos < timerNanos || alarms.isEmpty())) {
      timer.cancel(false);
      timer = null;
    }
    if (timer == null && !alarms.isEmpty()) {
      timerNanos = dueNanos;
      timer =
          executor.schedule(
              () -> vitals.guard(this::ringAlarms), dueNanos - Ticker.nanos(), NANOSECONDS);
    }
  }
}
