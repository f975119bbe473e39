package dev.tactus.servlet.internal;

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

/**
 * A polling request with its bodies in memory. The library reads and writes them under the lock
 * that a room needs for sending, so a slow client would otherwise hold up its whole room.
 */
final class Poll {
  private final HttpServletRequest http;
  private final HttpServletResponse response;
  private final byte[] body;

  Poll(HttpServletRequest http, HttpServletResponse response, byte[] body) {
    this.http = http;
    this.response = response;
    this.body = body;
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
      Reply.write(http.getAsyncContext(), bytes.toByteArray());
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
