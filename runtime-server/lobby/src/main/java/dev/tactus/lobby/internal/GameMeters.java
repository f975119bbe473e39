package dev.tactus.lobby.internal;

import dev.tactus.room.spi.SealedTick;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;

/** One game's measurements. None is tagged with anything that a client chose. */
final class GameMeters {
  private static final Duration[] BUCKETS =
      LongStream.of(100, 1_000, 5_000, 10_000, 16_000, 25_000, 50_000, 100_000, 250_000, 1_000_000)
          .mapToObj(micros -> Duration.ofNanos(micros * 1_000))
          .toArray(Duration[]::new);

  // A client's own figures must not be able to swamp everyone else's.
  private static final int MAX_ROUND_TRIP_MILLIS = 10_000;
  private static final int MAX_ROLLBACKS = 1_000;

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
    // Not as Tags, for which the Micrometer of Spring Boot 3.5 has no overloads.
    Iterable<Tag> tags = Tags.of("game", game);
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

  void sealed(SealedTick<?> tick, long lateNanos) {
    tickLateness.record(lateNanos, TimeUnit.NANOSECONDS);
    for (SealedTick.Answer answer : tick.answers()) {
      if (!answer.outcome().refusal().isEmpty()) {
        refusedInputs.increment();
      }
    }
  }

  void measured(int roundTripMillis, int newRollbacks) {
    roundTrip.record(Math.min(roundTripMillis, MAX_ROUND_TRIP_MILLIS), TimeUnit.MILLISECONDS);
    rollbacks.increment(Math.min(newRollbacks, MAX_ROLLBACKS));
  }

  private static Timer timer(MeterRegistry registry, String name, Iterable<Tag> tags) {
    return Timer.builder(name).tags(tags).serviceLevelObjectives(BUCKETS).register(registry);
  }
}
