package dev.tactus.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.jvm.TactusClient;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.server.TactusServer;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Eight JVM clients move a stick that is sampled at 144 Hz, in a game of 60 ticks a second, over
 * loopback. It prints how old their values are in each tick. It runs only when asked for by name.
 */
class BusySticksBenchmark {
  private static final int PLAYERS = 8;
  private static final int TICKS_PER_SECOND = 60;
  private static final long SAMPLE_NANOS = 1_000_000_000L / 144;
  private static final int MINUTES = Integer.getInteger("sticks.minutes", 10);

  static final Game<Pads, Stick> GAME =
      Game.builder("sticks", Pads.class, Stick.class)
          .engine(new Rules())
          .continuous(Stick.class)
          .ticksPerSecond(TICKS_PER_SECOND)
          .players(PLAYERS, PLAYERS)
          .build();

  static final class Pads extends GameState {
    final long[] sampledNanos = new long[PLAYERS];
  }

  record Stick(float x, float y, long sampledNanos) {}

  static final class NoSecrets {}

  static final class Rules implements Engine<Pads, Stick> {
    @Override
    public void handle(Pads pads, Event<Stick> event) {
      pads.sampledNanos[event.sender().value()] = event.input().sampledNanos();
    }
  }

  private final Queue<Double> agesInTicks = new ConcurrentLinkedQueue<>();

  @Test
  void sticksKeepUp() {
    Referee<Pads, NoSecrets> timekeeper =
        new Referee<>() {
          @Override
          public void onTick(RefereeContext<Pads, NoSecrets> room) {
            long nowNanos = System.nanoTime();
            for (long nanos : room.state().sampledNanos) {
              agesInTicks.add((nowNanos - nanos) * TICKS_PER_SECOND / 1e9);
            }
          }
        };
    var hosted = HostedGame.of(GAME).withReferee(StateCodec.of(NoSecrets.class), timekeeper);
    try (var server = TactusServer.create(config -> config.game(hosted).port(0)).start()) {
      String address = server.address().toString();
      List<TactusClient<Pads, Stick>> clients =
          Stream.generate(() -> TactusClient.join(GAME, address, JoinOptions.defaults()))
              .limit(PLAYERS)
              .toList();
      play(clients, 5);
      for (int minute = 1; minute <= MINUTES; minute++) {
        agesInTicks.clear();
        play(clients, 60);
        List<Double> ages = agesInTicks.stream().sorted().toList();
        System.out.printf(
            "Minute %d: a stick is %.2f ticks old at the median, %.2f at 99%% and %.2f at worst%n",
            minute,
            ages.get(ages.size() / 2),
            ages.get(ages.size() * 99 / 100),
            ages.get(ages.size() - 1));
      }
      assertThat(clients).allMatch(it -> it.status().connected() && it.status().desyncs() == 0);
      clients.forEach(TactusClient::close);
    }
  }

  private static void play(List<TactusClient<Pads, Stick>> clients, int seconds) {
    long endNanos = System.nanoTime() + seconds * 1_000_000_000L;
    for (long nanos = System.nanoTime(); nanos < endNanos; nanos = System.nanoTime()) {
      var stick = new Stick((float) Math.cos(nanos / 1e9), (float) Math.sin(nanos / 1e9), nanos);
      clients.forEach(client -> client.send(stick));
      LockSupport.parkNanos(SAMPLE_NANOS - System.nanoTime() % SAMPLE_NANOS);
    }
  }
}
