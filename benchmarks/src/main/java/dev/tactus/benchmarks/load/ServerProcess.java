package dev.tactus.benchmarks.load;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;

/** A server that a benchmark has started. */
final class ServerProcess {
  private static final String ANNOUNCEMENT = "Serving at ";

  /** How many ticks the server has run, and how many were less than half a tick late. */
  record Ticks(double all, double punctual) {
    double punctualShareSince(Ticks before) {
      return (punctual - before.punctual) / (all - before.all);
    }
  }

  final String address;
  private final Process process;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** Waits until it serves. */
  ServerProcess(String name, Process process) throws IOException {
    this.process = process;
    address =
        process
            .inputReader(StandardCharsets.UTF_8)
            .lines()
            .filter(line -> line.startsWith(ANNOUNCEMENT))
            .findFirst()
            .orElseThrow(() -> new IOException(name + "'s server did not start"))
            .substring(ANNOUNCEMENT.length())
            .replaceFirst("/$", "");
  }

  long cpuNanos() {
    return process.info().totalCpuDuration().orElseThrow().toNanos();
  }

  Ticks ticks() throws IOException, InterruptedException {
    var request =
        HttpRequest.newBuilder(URI.create(address + "/metrics"))
            .header("Authorization", "Bearer " + Contender.METRICS_TOKEN)
            .build();
    String metrics = http.send(request, HttpResponse.BodyHandlers.ofString()).body();
    return new Ticks(
        sum(metrics, "tactus_tick_lateness_seconds_count.*"),
        sum(metrics, "tactus_tick_lateness_seconds_bucket.*le=\"0.016\".*"));
  }

  private static double sum(String metrics, String pattern) {
    return metrics
        .lines()
        .filter(line -> line.matches(pattern))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }
}
