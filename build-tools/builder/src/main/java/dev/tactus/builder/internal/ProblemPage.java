package dev.tactus.builder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.UUID;

/**
 * Stands on the port while no server runs, and says why on every page. It counts as a build of its
 * own, so open pages turn to it, and turn back when a server is there.
 */
final class ProblemPage implements AutoCloseable {
  private final HttpServer server;
  private final String build = UUID.randomUUID().toString();
  private volatile String problem;

  ProblemPage(int port, String problem) throws IOException {
    this.problem = problem;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", exchange -> answer(exchange, "text/html", resource("problem.html")));
    server.createContext(
        "/_dev/reload.js", exchange -> answer(exchange, "text/javascript", resource("reload.js")));
    server.createContext(
        "/_dev/build.txt",
        exchange -> answer(exchange, "text/plain", (build + "\n" + this.problem).getBytes(UTF_8)));
    server.start();
  }

  void show(String newProblem) {
    problem = newProblem;
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = ProblemPage.class.getResourceAsStream("dev/" + name)) {
      return Objects.requireNonNull(in).readAllBytes();
    }
  }

  private static void answer(HttpExchange exchange, String type, byte[] body) throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
      exchange.getResponseHeaders().set("Cache-Control", "no-store");
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
