package dev.tactus.servlet.internal;

import jakarta.websocket.CloseReason;
import jakarta.websocket.RemoteEndpoint;
import jakarta.websocket.SendHandler;
import jakarta.websocket.SendResult;
import jakarta.websocket.Session;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Sends on a session from any thread without blocking. A container takes one message at a time. */
final class WebSocket {
  private record Outgoing(int bytes, Runnable start) {}

  /** Most messages are smaller than the objects that queue them. */
  static final int BYTES_AROUND_A_MESSAGE = 64;

  private final Session session;
  private final RemoteEndpoint.Async remote;
  private final SendHandler onSent = this::sent;
  private final Executor blocking;
  private final ArrayDeque<Outgoing> queue = new ArrayDeque<>();
  private final AtomicLong unsentBytes = new AtomicLong();
  private final AtomicInteger pumps = new AtomicInteger();
  private final AtomicBoolean closed = new AtomicBoolean();
  private @Nullable Outgoing inFlight;
  private boolean sealed;
  private volatile CloseReason reason = new CloseReason(CloseReason.CloseCodes.NORMAL_CLOSURE, "");

  WebSocket(Session session, Executor blocking) {
    this.session = session;
    remote = session.getAsyncRemote();
    this.blocking = blocking;
  }

  void send(byte[] message) {
    add(message.length, () -> remote.sendBinary(ByteBuffer.wrap(message), onSent));
  }

  void send(String message) {
    add(message.length(), () -> remote.sendText(message, onSent));
  }

  void ping() {
    add(0, () -> blocking.execute(this::sendPing));
  }

  private void sendPing() {
    try {
      session.getBasicRemote().sendPing(ByteBuffer.allocate(0));
      sent(new SendResult());
    } catch (IOException | IllegalStateException clientIsGone) {
      closeNow();
    }
  }

  long unsentBytes() {
    return unsentBytes.get();
  }

  void closeWhenSent(int code, String explanation) {
    reason = new CloseReason(CloseReason.CloseCodes.getCloseCode(code), explanation);
    closeWhenSent();
  }

  void closeWhenSent() {
    add(0, this::closeNow);
  }

  void closeNow() {
    synchronized (this) {
      sealed = true;
      queue.clear();
    }
    if (!closed.getAndSet(true)) {
      blocking.execute(this::closeSession);
    }
  }

  private void closeSession() {
    try {
      session.close(reason);
    } catch (IOException | IllegalStateException alreadyGone) {
      // There is nothing left to close.
    }
  }

  private void add(int bytes, Runnable start) {
    synchronized (this) {
      if (sealed) {
        return;
      }
      queue.add(new Outgoing(bytes + BYTES_AROUND_A_MESSAGE, start));
      unsentBytes.addAndGet(bytes + BYTES_AROUND_A_MESSAGE);
    }
    pump();
  }

  private void sent(SendResult result) {
    if (!result.isOK()) {
      closeNow();
    }
    synchronized (this) {
      unsentBytes.addAndGet(inFlight == null ? 0 : -inFlight.bytes());
      inFlight = null;
    }
    pump();
  }

  /** Loops where it would recurse: a send may complete before it returns. */
  private void pump() {
    if (pumps.getAndIncrement() > 0) {
      return;
    }
    do {
      Outgoing next = takeIfIdle();
      try {
        if (next != null) {
          next.start().run();
        }
      } catch (IllegalStateException sessionIsClosed) {
        closeNow();
      }
    } while (pumps.decrementAndGet() > 0);
  }

  private synchronized @Nullable Outgoing takeIfIdle() {
    if (inFlight != null) {
      return null;
    }
    inFlight = queue.poll();
    return inFlight;
  }
}
