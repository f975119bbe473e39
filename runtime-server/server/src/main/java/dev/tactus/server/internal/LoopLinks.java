package dev.tactus.server.internal;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.EventExecutor;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** What the links on one event loop share. Only that loop touches it. */
final class LoopLinks {
  /** Sends take most of a busy loop's time, and must not hold up the next tick. */
  private static final long SLICE_NANOS = 3_000_000;

  private static final long BUSY_NANOS_PER_SECOND = 600_000_000;

  private final EventExecutor executor;
  private final ByteBuffer scratch = ByteBuffer.allocateDirect(8 * 1024);
  private final Set<NettyLink> links = new HashSet<>();
  private final ArrayDeque<SendQueue> unflushed = new ArrayDeque<>();
  private final Runnable flushSlice = this::flushSlice;

  private long cpuNanos;
  private boolean busy;
  private boolean flushedThisSecond;

  private LoopLinks(EventExecutor executor) {
    this.executor = executor;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The timer ends with its loop.
  static Map<EventLoop, LoopLinks> allOf(EventLoopGroup group) {
    Map<EventLoop, LoopLinks> loops = new LinkedHashMap<>();
    for (EventExecutor executor : group) {
      var loop = new LoopLinks(executor);
      // One timer for all: a timer for each link would wake the loop a thousand times as often.
      executor.scheduleWithFixedDelay(loop::secondPassed, 1, 1, TimeUnit.SECONDS);
      loops.put((EventLoop) executor, loop);
    }
    return loops;
  }

  boolean hasTimeToSpare() {
    return !busy;
  }

  void add(NettyLink link) {
    links.add(link);
  }

  void remove(NettyLink link) {
    links.remove(link);
  }

  /** Flushes once the loop has done what it woke up for, which may add more to the same outbox. */
  void flushSoon(SendQueue outbox) {
    unflushed.add(outbox);
    if (unflushed.size() == 1) {
      executor.execute(flushSlice);
    }
  }

  /** Flushes one outbox ahead of its turn, which it then gives up. */
  void flush(SendQueue outbox) {
    unflushed.removeIf(outbox::equals);
    outbox.flush(scratch);
  }

  private void flushSlice() {
    flushedThisSecond = true;
    long startNanos = System.nanoTime();
    while (!unflushed.isEmpty()) {
      if (System.nanoTime() - startNanos > SLICE_NANOS) {
        // Netty would run a plain task before it looked at its sockets and timers again.
        var unused = executor.schedule(flushSlice, 0, TimeUnit.NANOSECONDS);
        return;
      }
      unflushed.remove().flush(scratch);
    }
  }

  private void secondPassed() {
    try {
      long beforeNanos = cpuNanos;
      cpuNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      busy = cpuNanos - beforeNanos > BUSY_NANOS_PER_SECOND;
      // In case a want of memory kept a flush from being scheduled, or from ending. One that is
      // still going must not be doubled: together their slices would keep the sockets unread.
      if (!flushedThisSecond) {
        flushSlice();
      }
      flushedThisSecond = false;
      List.copyOf(links).forEach(NettyLink::secondPassed);
    } catch (OutOfMemoryError passing) {
      // Thrown on, it would cancel the timer. The next second does the same work.
    }
  }
}
