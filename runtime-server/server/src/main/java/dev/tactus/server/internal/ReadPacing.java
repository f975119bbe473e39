package dev.tactus.server.internal;

import io.netty.channel.IoHandle;
import io.netty.channel.IoHandler;
import io.netty.channel.IoHandlerContext;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.IoRegistration;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Lets a busy event loop look at its sockets every few milliseconds, in place of waking for each
 * message. An input can do nothing before the next tick, and a wake-up costs more than reading it.
 * Timers and tasks still wake the loop at once, and it reads before it runs them, so no input
 * misses a tick that it would have made.
 */
final class ReadPacing implements IoHandler {
  private static final long NAP_NANOS = 4_000_000;
  private static final long WINDOW_NANOS = 100_000_000;

  /** With less to read than this, naps would add more wake-ups than they save. */
  private static final long BUSY_EVENTS_PER_WINDOW = 3 * WINDOW_NANOS / NAP_NANOS / 2;

  /** This much in one go may not have been all, as in a rush of connections. */
  private static final int BACKLOG_EVENTS = 256;

  private static final FastThreadLocal<ReadPacing> CURRENT = new FastThreadLocal<>();

  private final IoHandler sockets;
  private volatile @Nullable Thread napping;
  private long windowStartNanos = System.nanoTime();
  private int eventsInWindow;
  private boolean busy;
  private boolean behind;
  private long lookedNanos = windowStartNanos;
  private long unwatchedNanos;

  private ReadPacing(IoHandler sockets) {
    this.sockets = sockets;
  }

  static IoHandlerFactory around(IoHandlerFactory factory) {
    return executor -> new ReadPacing(factory.newHandler(executor));
  }

  /** Returns for how long what this thread is reading may have been left waiting. */
  static long heldNanos() {
    ReadPacing current = CURRENT.getIfExists();
    return current == null ? 0 : current.unwatchedNanos;
  }

  @Override
  public int run(IoHandlerContext context) {
    long nowNanos = System.nanoTime();
    if (nowNanos - windowStartNanos >= WINDOW_NANOS) {
      busy =
          eventsInWindow * WINDOW_NANOS / (nowNanos - windowStartNanos) >= BUSY_EVENTS_PER_WINDOW;
      windowStartNanos = nowNanos;
      eventsInWindow = 0;
    }
    if (busy && !behind) {
      nap(context, nowNanos);
    }
    unwatchedNanos = System.nanoTime() - lookedNanos;
    int events = sockets.run(context);
    lookedNanos = System.nanoTime();
    eventsInWindow += events;
    behind = events >= BACKLOG_EVENTS;
    return events;
  }

  private void nap(IoHandlerContext context, long nowNanos) {
    // Announced before the check for tasks, so that one added meanwhile ends the nap.
    napping = Thread.currentThread();
    if (context.canBlock()) {
      LockSupport.parkNanos(Math.min(NAP_NANOS, context.delayNanos(nowNanos)));
    }
    napping = null;
  }

  @Override
  public void wakeup() {
    LockSupport.unpark(napping);
    sockets.wakeup();
  }

  @Override
  public void initialize() {
    CURRENT.set(this);
    sockets.initialize();
  }

  @Override
  public IoRegistration register(IoHandle handle) throws Exception {
    return sockets.register(handle);
  }

  @Override
  public boolean isCompatible(Class<? extends IoHandle> handleType) {
    return sockets.isCompatible(handleType);
  }

  @Override
  public void prepareToDestroy() {
    sockets.prepareToDestroy();
  }

  @Override
  public void destroy() {
    sockets.destroy();
  }
}
