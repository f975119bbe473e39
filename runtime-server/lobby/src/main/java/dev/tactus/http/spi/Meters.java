package dev.tactus.http.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.lobby.LobbyConfig;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.Locale;

/** Feeds the node's meters to {@code /metrics} as well as to the application's own registry. */
final class Meters {
  private final PrometheusMeterRegistry prometheus =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final MeterRegistry both;
  private boolean watchesMemory;

  Meters(LobbyConfig<?> config) {
    both = new CompositeMeterRegistry().add(prometheus).add(config.meters());
    config.meters(both);
  }

  void count(Drop reason) {
    both.counter("tactus.sockets.dropped", "reason", reason.name().toLowerCase(Locale.ROOT))
        .increment();
  }

  /** Not before the first scrape: it loads the JVM's management classes, which slows a start. */
  private synchronized void watchMemory() {
    if (!watchesMemory) {
      new JvmMemoryMetrics().bindTo(prometheus);
      watchesMemory = true;
    }
  }

  SiteResponse scrape(SiteRequest request) {
    request.expect("GET");
    watchMemory();
    return new SiteResponse(
        200, "text/plain; version=0.0.4; charset=utf-8", prometheus.scrape().getBytes(UTF_8));
  }
}
