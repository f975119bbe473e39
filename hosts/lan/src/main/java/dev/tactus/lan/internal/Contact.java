package dev.tactus.lan.internal;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tactus.engine.codec.MalformedData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;

/** Carries a {@link Query} and its {@link Status} between desktops, over HTTP. */
final class Contact implements AutoCloseable {
  /** For noticing a death. */
  static final Duration BRISK = Duration.ofMillis(500);

  /** For a desktop that is only being looked at, and may be slow. */
  static final Duration PATIENT = Duration.ofMillis(1_500);

  /** The number is the format's version. */
  private static final String PATH = "/tactus/2";

  private static final int MAX_QUERY_BYTES = 4096;

  /** Room for the largest state that a room sends by default. */
  private static final int MAX_STATUS_BYTES = 80 * 1024 * 1024;

  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          task -> {
            var thread = new Thread(task, "tactus-lan-contact");
            thread.setDaemon(true);
            return thread;
          });

  private final HttpServer server;

  Contact(InetAddress address) {
    try {
      server = HttpServer.create(new InetSocketAddress(address, 0), 0);
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot listen on " + address.getHostAddress(), failure);
    }
    server.setExecutor(THREADS);
    server.start();
  }

  int port() {
    return server.getAddress().getPort();
  }

  /** Starts to answer, given each query and the IP address that it came from. */
  void answerWith(BiFunction<Query, String, Status> answerer) {
    server.createContext(PATH, exchange -> answer(exchange, answerer));
  }

  @Override
  public void close() {
    server.stop(0);
  }

  /** Returns nothing if the desktop is gone, slow or makes no sense: all three mean the same. */
  static Optional<Status> ask(URI contact, Query query, Duration patience) {
    try {
      var call = (HttpURLConnection) contact.resolve(PATH).toURL().openConnection(Proxy.NO_PROXY);
      call.setConnectTimeout((int) patience.toMillis());
      call.setReadTimeout((int) patience.toMillis());
      call.setInstanceFollowRedirects(false);
      call.setDoOutput(true);
      call.getOutputStream().write(query.toBytes());
      try (InputStream answer = call.getInputStream()) {
        return Optional.of(Status.fromBytes(answer.readNBytes(MAX_STATUS_BYTES)));
      }
    } catch (IOException | MalformedData | IllegalArgumentException unusable) {
      return Optional.empty();
    }
  }

  /** Asks all at once, and returns the answers that came. */
  static Map<URI, Status> askAll(Collection<URI> contacts, Query query, Duration patience) {
    Map<URI, CompletableFuture<Optional<Status>>> calls = new LinkedHashMap<>();
    for (URI contact : contacts) {
      calls.put(
          contact, CompletableFuture.supplyAsync(() -> ask(contact, query, patience), THREADS));
    }
    Map<URI, Status> answers = new LinkedHashMap<>();
    calls.forEach((contact, call) -> call.join().ifPresent(status -> answers.put(contact, status)));
    return answers;
  }

  private static void answer(HttpExchange exchange, BiFunction<Query, String, Status> answerer)
      throws IOException {
    try {
      Query query = Query.fromBytes(exchange.getRequestBody().readNBytes(MAX_QUERY_BYTES));
      String from = exchange.getRemoteAddress().getAddress().getHostAddress();
      byte[] status = answerer.apply(query, from).toBytes();
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, status.length);
      exchange.getResponseBody().write(status);
    } catch (MalformedData malformed) {
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_REQUEST, -1);
    } finally {
      exchange.close();
    }
  }
}
