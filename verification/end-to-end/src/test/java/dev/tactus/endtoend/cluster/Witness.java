package dev.tactus.endtoend.cluster;

import static dev.tactus.examples.snake.rules.SnakeGame.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.Refusal;
import dev.tactus.client.spi.Client;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Heading;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.jvm.Transport;
import dev.tactus.jvm.internal.ClientRunner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A snake player who checks that no confirmed tick ever changes and that no input goes missing. */
final class Witness implements ClientListener<Field>, AutoCloseable {
  final String room;
  final PlayerId seat;
  final List<Move> accepted = new ArrayList<>();
  private final ClientRunner<Field, Move> shell;
  private final Map<String, Integer> hashes;
  private final Random random;
  private final Queue<String> faults = new ConcurrentLinkedQueue<>();
  private final List<Integer> settled = new ArrayList<>();
  private final Map<Integer, Move> moves = new HashMap<>();
  private int tick;
  private long acceptedNanos = System.nanoTime();
  private long longestWaitNanos;

  /** Joins, and compares each tick with the {@code hashes} that all witnesses share. */
  Witness(String address, String room, Map<String, Integer> hashes) {
    this.room = room;
    this.hashes = hashes;
    random = new Random(address.hashCode());
    shell =
        ClientRunner.start(
            GAME, address, JoinOptions.defaults().withRoom(room), Transport.WEBSOCKET);
    shell.joined().join();
    shell.run(client -> client.addListener(this));
    seat = status().player();
  }

  /** Waits for a second of play, which is more than a dead node can have left in flight. */
  static void awaitPlay(List<Witness> players) {
    List<Integer> ticks = players.stream().map(it -> it.status().confirmedTick()).toList();
    for (int at = 0; at < players.size(); at++) {
      int goal = ticks.get(at) + 45;
      NodeProcess.EVENTUALLY.until(players.get(at)::status, it -> it.confirmedTick() > goal);
    }
  }

  /** Makes it stay on a node that has gone silent. */
  void waitForEver() {
    shell.run(client -> client.silenceMillis(Integer.MAX_VALUE));
  }

  void move() {
    Heading heading = List.of(Heading.values()).get(random.nextInt(4));
    Move move = random.nextInt(3) == 0 ? new Move.Respawn() : new Move.Turn(heading);
    shell.run(client -> moves.put(client.send(move), move));
  }

  ClientStatus status() {
    return shell.call(Client::status);
  }

  /** Returns the longest time without a confirmed tick since the last call. */
  long takeLongestWaitMillis() {
    return shell.call(
        client -> {
          long millis = longestWaitNanos / 1_000_000;
          longestWaitNanos = 0;
          return millis;
        });
  }

  void assertNothingWasLost() {
    NodeProcess.EVENTUALLY.until(() -> status().pending() == 0);
    assertThat(faults).isEmpty();
    shell.run(
        client ->
            assertThat(settled).isNotEmpty().containsExactlyInAnyOrderElementsOf(moves.keySet()));
    assertThat(status()).returns(seat, ClientStatus::player).returns(0, ClientStatus::desyncs);
  }

  @Override
  public void onConfirmed(Field field) {
    int hash = GAME.stateCodec().hash(field);
    if (hashes.computeIfAbsent(room + " " + field.tick(), key -> hash) != hash) {
      faults.add("Tick " + field.tick() + " of " + room + " was confirmed in two ways");
    }
    if (field.tick() < tick) {
      faults.add("Room " + room + " went back from tick " + tick + " to " + field.tick());
    }
    tick = field.tick();
    longestWaitNanos = Math.max(longestWaitNanos, System.nanoTime() - acceptedNanos);
    acceptedNanos = System.nanoTime();
  }

  @Override
  public void onAccepted(Acceptance acceptance) {
    settled.add(acceptance.ticket());
    accepted.add(moves.get(acceptance.ticket()));
  }

  @Override
  public void onRefused(Refusal refusal) {
    settled.add(refusal.ticket());
    if (!refusal.certain()) {
      faults.add("An input was dropped: " + refusal.reason());
    }
  }

  @Override
  public void close() {
    ClientRunner.closeAll(List.of(shell));
  }
}
