package dev.tactus.servlet.internal;

import dev.tactus.http.spi.Body;
import dev.tactus.lobby.spi.Budget;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A polling request with its bodies in memory. The library reads and writes them under the lock
 * that a room needs for sending, so a slow client would otherwise hold up its whole room.
 */
final class Poll {
  private final HttpServletRequest http;
  private final HttpServletResponse response;
  private final byte[] body;
  private final Runnable onAnswer;
  private final LongFunction<Budget.Holding> hold;
  private volatile @Nullable ResponseWriter reply;

  Poll(
      HttpServletRequest http,
      HttpServletResponse response,
      byte[] body,
      Runnable onAnswer,
      LongFunction<Budget.Holding> hold) {
    this.hold = hold;
    this.http = http;
    this.response = response;
    this.body = body;
    this.onAnswer = onAnswer;
  }

  /** Returns whether the library took this for a poll, to be answered now or later. */
  boolean wasTaken() {
    return reply != null;
  }

  HttpServletRequest request() {
    return new HttpServletRequestWrapper(http) {
      @Override
      public int getContentLength() {
        return body.length;
      }

      @Override
      public ServletInputStream getInputStream() {
        return new Input(new ByteArrayInputStream(body));
      }

      @Override
      public AsyncContext startAsync() {
        AsyncContext async = super.startAsync();
        reply = ResponseWriter.begin(async);
        return async;
      }

      /** Keeps the library from completing the request before the body has left. */
      @Override
      public boolean isAsyncStarted() {
        return false;
      }
    };
  }

  HttpServletResponse response() {
    return new HttpServletResponseWrapper(response) {
      @Override
      public ServletOutputStream getOutputStream() {
        return new Output();
      }
    };
  }

  private static final class Input extends ServletInputStream {
    private final ByteArrayInputStream bytes;

    Input(ByteArrayInputStream bytes) {
      this.bytes = bytes;
    }

    @Override
    public int read() {
      return bytes.read();
    }

    @Override
    public int read(byte[] into, int offset, int length) {
      return bytes.read(into, offset, length);
    }

    @Override
    public boolean isFinished() {
      return bytes.available() == 0;
    }

    @Override
    public boolean isReady() {
      return true;
    }

    @Override
    public void setReadListener(ReadListener listener) {
      throw new IllegalStateException("This body is already in memory.");
    }
  }

  private final class Output extends ServletOutputStream {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Override
    public void write(int value) {
      bytes.write(value);
    }

    @Override
    public void write(byte[] from, int offset, int length) {
      bytes.write(from, offset, length);
    }

    @Override
    public void close() {
      onAnswer.run();
      // The link now counts these bytes as sent, though its client may never read them.
      Body answer = Body.of(bytes.toByteArray());
      boolean fitsTheSocket = answer.length() <= Budget.PREPAID_BYTES;
      Objects.requireNonNull(reply)
          .write(fitsTheSocket ? answer : answer.paidBy(hold.apply(answer.length())));
    }

    @Override
    public boolean isReady() {
      return true;
    }

    @Override
    public void setWriteListener(WriteListener listener) {
      throw new IllegalStateException("This body is gathered in memory.");
    }
  }
}
