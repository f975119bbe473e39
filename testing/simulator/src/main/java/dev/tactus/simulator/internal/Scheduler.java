package dev.tactus.simulator.internal;

import java.util.PriorityQueue;

/** Virtual time. Tasks for the same instant run in the order in which they were given. */
final class Scheduler {
  static final long NANOS_PER_MILLI = 1_000_000;

  private static final int MAX_TASKS_AT_ONE_INSTANT = 1_000_000;

  private record Task(long atNanos, long order, Runnable action) implements Comparable<Task> {
    @Override
    public int compareTo(Task other) {
      return atNanos != other.atNanos
          ? Long.compare(atNanos, other.atNanos)
          : Long.compare(order, other.order);
    }
  }

  private final PriorityQueue<Task> tasks = new PriorityQueue<>();
  private long nowNanos;
  private long given;

  long nowNanos() {
    return nowNanos;
  }

  void at(long nanos, Runnable action) {
    tasks.add(new Task(Math.max(nanos, nowNanos), given++, action));
  }

  void afterMillis(double millis, Runnable action) {
    at(nowNanos + nanos(millis), action);
  }

  void runMillis(double millis) {
    long endNanos = nowNanos + nanos(millis);
    int atThisInstant = 0;
    while (!tasks.isEmpty() && tasks.element().atNanos <= endNanos) {
      Task next = tasks.remove();
      atThisInstant = next.atNanos == nowNanos ? atThisInstant + 1 : 0;
      if (atThisInstant > MAX_TASKS_AT_ONE_INSTANT) {
        throw new Violation("Something spins without letting time pass");
      }
      nowNanos = next.atNanos;
      next.action.run();
    }
    nowNanos = endNanos;
  }

  static long nanos(double millis) {
    return (long) (millis * NANOS_PER_MILLI);
  }

  /** Calls a state machine at its deadline, which moves often and mostly later. */
  final class Alarm {
    private final Runnable ring;
    private long setForNanos = Long.MAX_VALUE;

    Alarm(Runnable ring) {
      this.ring = ring;
    }

    void setBy(long deadlineNanos) {
      if (deadlineNanos < setForNanos) {
        setForNanos = deadlineNanos;
        at(
            deadlineNanos,
            () -> {
              if (setForNanos == deadlineNanos) {
                setForNanos = Long.MAX_VALUE;
                ring.run();
              }
            });
      }
    }
  }
}
