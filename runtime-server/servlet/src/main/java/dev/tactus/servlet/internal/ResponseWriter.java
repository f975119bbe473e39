package dev.tactus.servlet.internal;

import dev.tactus.http.spi.Body;
import dev.tactus.http.spi.SiteResponse;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Writes a response without blocking, so that a client that does not read holds no thread. */
final class ResponseWriter implements WriteListener, AsyncListener {
  private final AsyncContext async;
  private final ServletOutputStream out;
  private final AtomicBoolean completed = new AtomicBoolean();
  private volatile @Nullable Body body;
  private @Nullable CompletableFuture<ByteBuffer> piece;
  private long writtenBytes;
  private boolean writable;
  private volatile boolean ended;

  private ResponseWriter(AsyncContext async, ServletOutputStream out) {
    this.async = async;
    this.out = out;
  }

  /** Call it on the request's own thread: from any other, it races with Tomcat's recycling. */
  static ResponseWriter begin(AsyncContext async) {
    try {
      var reply = new ResponseWriter(async, async.getResponse().getOutputStream());
      async.addListener(reply);
      reply.out.setWriteListener(reply);
      return reply;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void send(SiteResponse answer) {
    try {
      var response = (HttpServletResponse) async.getResponse();
      response.setStatus(answer.status());
      answer.headers().forEach(response::setHeader);
      if (answer.status() != HttpServletResponse.SC_NOT_MODIFIED) {
        response.setContentLengthLong(answer.body().length());
      }
    } catch (RuntimeException endedByTheContainer) {
      complete();
    }
    write(answer.body());
  }

  /** Writes the body and completes the request. Any thread may call it. */
  void write(Body content) {
    body = content;
    if (completed.get()) {
      content.close();
    }
    proceed();
  }

  @Override
  public void onWritePossible() {
    synchronized (this) {
      writable = true;
    }
    proceed();
  }

  private void proceed() {
    try {
      if (writeWhatFits()) {
        complete();
      }
    } catch (IOException | RuntimeException clientOrStoreIsGone) {
      complete();
    }
  }

  /** Returns whether all has been written. */
  private synchronized boolean writeWhatFits() throws IOException {
    Body content = body;
    while (content != null && writable && !completed.get()) {
      if (!out.isReady()) {
        writable = false;
      } else if (writtenBytes == content.length()) {
        return true;
      } else if (piece == null) {
        piece = content.next();
        if (!piece.isDone()) {
          var unused = piece.whenComplete((made, failure) -> proceed());
        }
      } else if (piece.isDone()) {
        ByteBuffer bytes = piece.join();
        piece = null;
        writtenBytes += bytes.remaining();
        out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
      } else {
        break;
      }
    }
    return false;
  }

  @Override
  public void onComplete(AsyncEvent event) {
    completed.set(true);
    closeBody();
  }

  @Override
  public void onTimeout(AsyncEvent event) {
    closeBody();
  }

  @Override
  public void onError(AsyncEvent event) {
    closeBody();
  }

  @Override
  public void onStartAsync(AsyncEvent event) {}

  @Override
  public void onError(Throwable clientIsGone) {
    complete();
  }

  /** Returns whether the container has given the request up, or it is complete. */
  boolean hasEnded() {
    return ended;
  }

  private void closeBody() {
    ended = true;
    Body content = body;
    if (content != null) {
      content.close();
    }
  }

  private void complete() {
    closeBody();
    try {
      if (!completed.getAndSet(true)) {
        async.complete();
      }
    } catch (IllegalStateException endedByTheContainer) {
      // It completes a request by itself after an error or a time-out.
    }
  }
}
