package dev.tactus.simulator.internal;

import java.util.ArrayDeque;
import java.util.function.DoubleSupplier;

/** One direction of an ordered stream, like TCP: what is delayed holds up all that follows it. */
final class Pipe {
  private final Scheduler time;
  private final DoubleSupplier delayMillis;
  private final ArrayDeque<Runnable> inFlight = new ArrayDeque<>();
  private final Runnable deliverNext = this::deliverNext;
  private long lastArrivalNanos;
  private long heldUntilNanos;
  private int overdue;

  Pipe(Scheduler time, DoubleSupplier delayMillis) {
    this.time = time;
    this.delayMillis = delayMillis;
  }

  void send(Runnable delivery) {
    inFlight.add(delivery);
    lastArrivalNanos =
        Math.max(lastArrivalNanos, time.nowNanos() + Scheduler.nanos(delayMillis.getAsDouble()));
    time.at(lastArrivalNanos, deliverNext);
  }

  void holdUntil(long nanos) {
    heldUntilNanos = Math.max(heldUntilNanos, nanos);
    time.at(heldUntilNanos, this::deliverOverdue);
  }

  boolean isHeld() {
    return time.nowNanos() < heldUntilNanos;
  }

  /** Loses all that is on its way. */
  void drop() {
    for (int left = inFlight.size(); left > 0; left--) {
      inFlight.removeFirst();
      inFlight.add(() -> {});
    }
  }

  private void deliverNext() {
    overdue++;
    deliverOverdue();
  }

  private void deliverOverdue() {
    while (overdue > 0 && !isHeld()) {
      overdue--;
      inFlight.removeFirst().run();
    }
  }
}
