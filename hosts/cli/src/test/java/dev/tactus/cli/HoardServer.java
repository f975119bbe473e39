package dev.tactus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.server.fixture.Jvm;
import dev.tactus.server.fixture.Peer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** {@code serve} in a process of its own, with a heap of 128 MiB and the default limits. */
final class HoardServer implements AutoCloseable {
  final Jvm jvm;
  final String address;
  private int weighings;

  HoardServer(Path folder, int port, String... options) throws IOException {
    // By default, a full collection may leave 5% of the old generation dead in place.
    List<String> flags = List.of("-Xmx128m", "-XX:MarkSweepDeadRatio=0");
    String[] line =
        Stream.concat(Stream.of("serve", "--dev", "--port=" + port), Stream.of(options))
            .toArray(String[]::new);
    jvm = Jvm.start(folder, flags, HoardMain.class, line);
    address = jvm.awaitOutput("Serving at (\\S+)/\\s");
  }

  int port() {
    return URI.create(address).getPort();
  }

  void order(String line) throws IOException {
    jvm.process().getOutputStream().write((line + "\n").getBytes(UTF_8));
    jvm.process().getOutputStream().flush();
  }

  double liveHeapMib() throws IOException {
    String order = "weigh " + ++weighings;
    order(order);
    return Double.parseDouble(jvm.awaitOutput(order + ": (\\d+) bytes")) / (1 << 20);
  }

  /** Returns the sum of the metrics whose lines start with {@code prefix}. */
  double metric(String prefix) {
    return ask("GET", "/metrics")
        .join()
        .lines()
        .filter(line -> line.startsWith(prefix))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  /** Closes rooms as an operator would, which saves the minutes until they count as deserted. */
  void closeRooms(String prefix) throws IOException {
    List<CompletableFuture<String>> closing = new ArrayList<>();
    for (JsonNode room : new ObjectMapper().readTree(ask("GET", "/api/rooms").join())) {
      String name = room.path("name").asText();
      if (name.startsWith(prefix)) {
        closing.add(ask("POST", "/api/console/close?game=hoard&room=" + name));
      }
      if (closing.size() == 24) {
        closing.forEach(CompletableFuture::join);
        closing.clear();
      }
    }
    closing.forEach(CompletableFuture::join);
  }

  private CompletableFuture<String> ask(String method, String path) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + path))
            .method(method, HttpRequest.BodyPublishers.noBody())
            .build();
    return Peer.HTTP
        .sendAsync(request, HttpResponse.BodyHandlers.ofString())
        .thenApply(HttpResponse::body);
  }

  @Override
  public void close() {
    jvm.close();
  }
}
