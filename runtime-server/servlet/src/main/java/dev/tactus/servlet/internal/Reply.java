package dev.tactus.servlet.internal;

import dev.tactus.http.internal.Response;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Writes a response without blocking, so that a client that does not read holds no thread. */
final class Reply implements WriteListener {
  private static final int PIECE_BYTES = 16 * 1024;

  private final AsyncContext async;
  private final ServletOutputStream out;
  private final byte[] body;
  private int writtenBytes;

  private Reply(AsyncContext async, ServletOutputStream out, byte[] body) {
    this.async = async;
    this.out = out;
    this.body = body;
  }

  static void send(AsyncContext async, Response answer) {
    var response = (HttpServletResponse) async.getResponse();
    response.setStatus(answer.status());
    answer.headers().forEach(response::setHeader);
    if (answer.status() != HttpServletResponse.SC_NOT_MODIFIED) {
      response.setContentLength(answer.body().length);
    }
    write(async, answer.body());
  }

  /** Writes the body and completes the request. */
  static void write(AsyncContext async, byte[] body) {
    try {
      ServletOutputStream out = async.getResponse().getOutputStream();
      out.setWriteListener(new Reply(async, out, body));
    } catch (IOException clientIsGone) {
      async.complete();
    }
  }

  @Override
  public void onWritePossible() throws IOException {
    while (out.isReady()) {
      if (writtenBytes == body.length) {
        async.complete();
        return;
      }
      int from = writtenBytes;
      writtenBytes = Math.min(body.length, from + PIECE_BYTES);
      out.write(body, from, writtenBytes - from);
    }
  }

  @Override
  public void onError(Throwable clientIsGone) {
    async.complete();
  }
}
