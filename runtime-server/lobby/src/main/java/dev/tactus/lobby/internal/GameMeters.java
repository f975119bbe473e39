package dev.tactus.lobby.internal;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;

/** One game's measurements. None is tagged with anything that a client chose. */
final class GameMeters {
  private static final Duration[] BUCKETS =
      LongStream.of(100, 1_000, 5_000, 10_000, 16_000, 25_000, 50_000, 100_000, 250_000, 1_000_000)
          .mapToObj(micros -> Duration.ofNanos(micros * 1_000))
          .toArray(Duration[]::new);

  final Timer tickDuration;
  final Timer tickLateness;
  final Timer roundTrip;
  final Timer storeLag;
  final Counter rollbacks;
  final Counter desyncs;
  final Counter refusedInputs;
  final Counter failedRooms;
  final AtomicInteger rooms = new AtomicInteger();
  final AtomicInteger stalledRooms = new AtomicInteger();
  final AtomicInteger clients = new AtomicInteger();

  GameMeters(MeterRegistry registry, String game) {
    Tags tags = Tags.of("game", game);
    tickDuration = timer(registry, "tactus.tick.duration", tags);
    tickLateness = timer(registry, "tactus.tick.lateness", tags);
    roundTrip = timer(registry, "tactus.round.trip", tags);
    storeLag = timer(registry, "tactus.store.lag", tags);
    rollbacks = registry.counter("tactus.rollbacks", tags);
    desyncs = registry.counter("tactus.desyncs", tags);
    refusedInputs = registry.counter("tactus.inputs.refused", tags);
    failedRooms = registry.counter("tactus.rooms.failed", tags);
    registry.gauge("tactus.rooms", tags, rooms);
    registry.gauge("tactus.rooms.stalled", tags, stalledRooms);
    registry.gauge("tactus.clients", tags, clients);
  }

  private static Timer timer(MeterRegistry registry, String name, Tags tags) {
    return Timer.builder(name).tags(tags).serviceLevelObjectives(BUCKETS).register(registry);
  }
}
