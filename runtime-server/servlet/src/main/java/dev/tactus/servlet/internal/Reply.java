package dev.tactus.servlet.internal;

import dev.tactus.http.internal.Response;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Writes a response without blocking, so that a client that does not read holds no thread. */
final class Reply implements WriteListener {
  private static final int PIECE_BYTES = 16 * 1024;

  private final AsyncContext async;
  private final ServletOutputStream out;
  private final AtomicBoolean completed = new AtomicBoolean();
  private byte @Nullable [] body;
  private int writtenBytes;
  private boolean writable;

  private Reply(AsyncContext async, ServletOutputStream out) {
    this.async = async;
    this.out = out;
  }

  /** Call it on the request's own thread: from any other, it races with Tomcat's recycling. */
  static Reply begin(AsyncContext async) {
    try {
      var reply = new Reply(async, async.getResponse().getOutputStream());
      reply.out.setWriteListener(reply);
      return reply;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void send(Response answer) {
    var response = (HttpServletResponse) async.getResponse();
    response.setStatus(answer.status());
    answer.headers().forEach(response::setHeader);
    if (answer.status() != HttpServletResponse.SC_NOT_MODIFIED) {
      response.setContentLength(answer.body().length);
    }
    write(answer.body());
  }

  /** Writes the body and completes the request. Any thread may call it. */
  void write(byte[] content) {
    synchronized (this) {
      body = content;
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
    } catch (IOException clientIsGone) {
      complete();
    }
  }

  /** Returns whether all has been written. */
  private synchronized boolean writeWhatFits() throws IOException {
    while (body != null && writable && !completed.get()) {
      if (!out.isReady()) {
        writable = false;
      } else if (writtenBytes == body.length) {
        body = null;
        return true;
      } else {
        int from = writtenBytes;
        writtenBytes = Math.min(body.length, from + PIECE_BYTES);
        out.write(body, from, writtenBytes - from);
      }
    }
    return false;
  }

  @Override
  public void onError(Throwable clientIsGone) {
    complete();
  }

  private void complete() {
    try {
      if (!completed.getAndSet(true)) {
        async.complete();
      }
    } catch (IllegalStateException endedByTheContainer) {
      // It completes a request by itself after an error or a time-out.
    }
  }
}
