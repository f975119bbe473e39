package dev.tactus.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.tactus.engine.Game;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Serves, on loopback, a page that has a game's rules and a function to replay them. */
final class ReplaySite implements AutoCloseable {
  private static final String PAGE =
      """
      <!doctype html>
      <script>
        window.loaded = import('./runtime.js')
          .then((runtime) => runtime.load('replay.wasm'))
          .then((module) => module.exports.main([]));
      </script>
      """;

  private final HttpServer server;

  private ReplaySite(byte[] module, byte[] loader) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    offer("/", "text/html", PAGE.getBytes(UTF_8));
    offer("/replay.wasm", "application/wasm", module);
    offer("/" + WasmBuild.LOADER, "text/javascript", loader);
    server.start();
  }

  static ReplaySite serve(Game<?, ?> game) {
    try {
      Path folder = Files.createTempDirectory("tactus-replay");
      Thread thread = Thread.currentThread();
      ClassLoader context = thread.getContextClassLoader();
      try {
        thread.setContextClassLoader(game.engines().get(0).getClass().getClassLoader());
        Path module = folder.resolve("replay.wasm");
        WasmBuild.of(ReplayMain.write(game, folder)).classPath(List.of(folder)).writeTo(module);
        return new ReplaySite(
            Files.readAllBytes(module), Files.readAllBytes(folder.resolve(WasmBuild.LOADER)));
      } finally {
        thread.setContextClassLoader(context);
        try (Stream<Path> files = Files.walk(folder)) {
          for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
            Files.delete(file);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not build the replay page of " + game, e);
    }
  }

  String url() {
    return "http://localhost:" + server.getAddress().getPort() + "/";
  }

  private void offer(String path, String type, byte[] content) {
    server.createContext(
        path,
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", type);
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content);
          }
        });
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
