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
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Eight JVM clients move a stick that is sampled at 144 Hz, in a game of 60 ticks a second, over
 * loopback. A stick's age is the time from its sampling to a tick in which it is in force. It runs
 * only when asked for by name.
 */
class BusySticksBenchmark {
  private static final int PLAYERS = 8;
  private static final int TICKS_PER_SECOND = 60;
  private static final long SAMPLE_NANOS = 1_000_000_000L / 144;
  private static final int MINUTES = Integer.getInteger("sticks.minutes", 10);

  static final Game<Pads, Stick> DECLARED = game().continuous(Stick.class).build();
  static final Game<Pads, Stick> UNDECLARED = game().build();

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

  private static Game.Builder<Pads, Stick> game() {
    return Game.builder("sticks", Pads.class, Stick.class)
        .engine(new Rules())
        .ticksPerSecond(TICKS_PER_SECOND)
        .players(PLAYERS, PLAYERS);
  }

  @Test
  void continuousSticksStayWithinOneTickOfRealTime() {
    assertThat(agesAt99Percent(DECLARED, MINUTES, 60)).allMatch(age -> age <= 1);
  }

  @Test
  void sticksThatAreNotDeclaredFallBehind() {
    assertThat(agesAt99Percent(UNDECLARED, 1, 10)).allMatch(age -> age > 1);
  }

  /** Returns, for each span of play, the age in ticks that 99% of sticks stayed within. */
  private static List<Double> agesAt99Percent(Game<Pads, Stick> game, int spans, int seconds) {
    Queue<Double> agesInTicks = new ConcurrentLinkedQueue<>();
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
    var hosted = HostedGame.of(game).withReferee(StateCodec.of(NoSecrets.class), timekeeper);
    List<Double> agesOfSpans = new ArrayList<>();
    try (var server = TactusServer.create(config -> config.game(hosted).port(0)).start()) {
      String address = server.address().toString();
      List<TactusClient<Pads, Stick>> clients =
          Stream.generate(() -> TactusClient.join(game, address, JoinOptions.defaults()))
              .limit(PLAYERS)
              .toList();
      play(clients, 10);
      for (int span = 1; span <= spans; span++) {
        agesInTicks.clear();
        play(clients, seconds);
        List<Double> ages = agesInTicks.stream().sorted().toList();
        agesOfSpans.add(ages.get(ages.size() * 99 / 100));
        System.out.printf(
            "To %d s: a stick is %.2f ticks old at the median, %.2f at 99%% and %.2f at worst%n",
            span * seconds,
            ages.get(ages.size() / 2),
            ages.get(ages.size() * 99 / 100),
            ages.get(ages.size() - 1));
      }
      assertThat(clients).allMatch(it -> it.status().connected() && it.status().desyncs() == 0);
      clients.forEach(TactusClient::close);
    }
    return agesOfSpans;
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
