package dev.tactus.benchmarks;

import static java.net.InetAddress.getLoopbackAddress;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/** Passes TCP connections on to a loopback port, and delays their bytes in both directions. */
final class DelayingRelay implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 0, getLoopbackAddress());
  private final ExecutorService readers = Executors.newCachedThreadPool();
  private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor();
  private final int delayMillis;

  @SuppressWarnings("FutureReturnValueIgnored") // A failure shows as a client that cannot play.
  DelayingRelay(int port, int delayMillis) throws IOException {
    this.delayMillis = delayMillis;
    readers.submit(
        () -> {
          while (true) {
            Socket client = listener.accept();
            var server = new Socket(getLoopbackAddress(), port);
            readers.submit(() -> pass(client, server));
            readers.submit(() -> pass(server, client));
          }
        });
  }

  String address() {
    return "http://127.0.0.1:" + listener.getLocalPort();
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  private @Nullable Void pass(Socket from, Socket to) throws IOException {
    try (to) {
      to.setTcpNoDelay(true);
      byte[] buffer = new byte[8_192];
      for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
        byte[] bytes = Arrays.copyOf(buffer, count);
        writer.schedule(
            () -> {
              to.getOutputStream().write(bytes);
              return null;
            },
            delayMillis,
            MILLISECONDS);
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    listener.close();
    readers.shutdownNow();
    writer.shutdownNow();
  }
}
