package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tactus.room.internal.Room;
import dev.tactus.store.internal.NodeStore;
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
import org.jspecify.annotations.Nullable;

/**
 * One thread and the rooms pinned to it. It has one timer for all of them, and one task for all
 * that other threads hand it meanwhile: a wake-up costs more than most ticks do.
 */
final class Loop implements Executor {
  /** So that a flood of tasks leaves the timer and the sockets their turn. */
  private static final long MAX_BATCH_NANOS = 2_000_000;

  /** A room's place in the timer's queue. */
  static final class Alarm {
    private final long id;
    private final Runnable ring;
    private long dueNanos = Room.NO_DEADLINE;

    private Alarm(long id, Runnable ring) {
      this.id = id;
      this.ring = ring;
    }
  }

  /** What the thread has been running since when. */
  record Turn(Object room, long sinceNanos) {}

  final ScheduledExecutorService executor;
  final AtomicInteger rooms = new AtomicInteger();
  volatile @Nullable Thread thread;
  volatile @Nullable Turn turn;

  private final NodeStore store;
  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean awake = new AtomicBoolean();
  private final NavigableSet<Alarm> alarms =
      new TreeSet<>(
          Comparator.<Alarm>comparingLong(alarm -> alarm.dueNanos)
              .thenComparingLong(alarm -> alarm.id));
  private final List<Alarm> ringing = new ArrayList<>();
  private long alarmsMade;
  private @Nullable Future<?> timer;
  private long timerNanos = Room.NO_DEADLINE;
  private boolean inBatch;
  private boolean wrote;

  Loop(ScheduledExecutorService executor, NodeStore store) {
    this.executor = executor;
    this.store = store;
    executor.execute(() -> thread = Thread.currentThread());
  }

  boolean isCurrent() {
    return Thread.currentThread().equals(thread);
  }

  @Override
  public void execute(Runnable task) {
    inbox.add(task);
    wake(executor);
  }

  Alarm newAlarm(Runnable ring) {
    return new Alarm(alarmsMade++, ring);
  }

  void set(Alarm alarm, long dueNanos) {
    if (alarm.dueNanos == dueNanos) {
      return;
    }
    if (alarm.dueNanos != Room.NO_DEADLINE) {
      alarms.remove(alarm);
    }
    alarm.dueNanos = dueNanos;
    if (dueNanos != Room.NO_DEADLINE) {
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
        way.execute(this::runInbox);
      } catch (RejectedExecutionException shutDown) {
        // The front end stops its threads after draining; links that close then have no room.
        inbox.clear();
        awake.set(false);
      }
    }
  }

  private void runInbox() {
    inBatch = true;
    long endNanos = Ticker.nanos() + MAX_BATCH_NANOS;
    for (Runnable task = inbox.poll(); task != null; task = inbox.poll()) {
      Threads.guarded(task);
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
    timerNanos = Room.NO_DEADLINE;
    long nowNanos = Ticker.nanos();
    // Taken out first, so that a room that is behind gets one turn like the others.
    while (!alarms.isEmpty() && alarms.first().dueNanos <= nowNanos) {
      Alarm due = alarms.pollFirst();
      due.dueNanos = Room.NO_DEADLINE;
      ringing.add(due);
    }
    ringing.forEach(due -> Threads.guarded(due.ring));
    ringing.clear();
    endBatch();
  }

  private void endBatch() {
    inBatch = false;
    if (wrote) {
      wrote = false;
      store.flush();
    }
    arm();
  }

  /** A timer that is too early is left to ring for nothing, which is cheaper than moving it. */
  private void arm() {
    long dueNanos = alarms.isEmpty() ? Room.NO_DEADLINE : alarms.first().dueNanos;
    if (timer != null && (dueNanos < timerNanos || alarms.isEmpty())) {
      timer.cancel(false);
      timer = null;
    }
    if (timer == null && !alarms.isEmpty()) {
      timerNanos = dueNanos;
      timer = executor.schedule(this::ringAlarms, dueNanos - Ticker.nanos(), NANOSECONDS);
    }
  }
}
