package dev.tactus.benchmarks.load;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.jvm.internal.Network;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A full room of real clients. The first notes how long the others' turns take to reach it. */
final class LoadedRoom {
  private static final List<Turn> TURNS = List.of(Turn.values());

  private record Unseen(Turn heading, long sentNanos) {}

  private final List<TactusClient<Arena, Turn>> clients;

  /** One of the clients' own threads: waking another for each turn fills a pinned core too soon. */
  private final ScheduledExecutorService fingers = Network.nextLoop();

  private final Map<PlayerId, Unseen> unseen = new ConcurrentHashMap<>();

  LoadedRoom(Game<Arena, Turn> game, String address, String name, Transport transport) {
    JoinOptions options = JoinOptions.defaults().withRoom(name);
    clients =
        Stream.generate(() -> TactusClient.connect(game, address, options, transport))
            .limit(ArenaEngine.PLAYERS)
            .toList();
  }

  void play(Queue<Double> latenciesMillis) {
    for (TactusClient<Arena, Turn> client : clients) {
      PlayerId player = Objects.requireNonNull(client.awaitJoined().status().player());
      turnLater(client, player, Turn.RIGHT);
    }
    PlayerId observer = Objects.requireNonNull(clients.get(0).status().player());
    clients
        .get(0)
        .addListener(
            new ClientListener<>() {
              @Override
              public void onConfirmed(Arena arena) {
                for (Arena.Runner runner : arena.runners) {
                  Unseen turn = unseen.get(runner.player);
                  if (turn != null
                      && turn.heading == runner.heading
                      && !runner.player.equals(observer)) {
                    unseen.remove(runner.player);
                    latenciesMillis.add((System.nanoTime() - turn.sentNanos) / 1e6);
                  }
                }
              }
            });
  }

  private void turnLater(TactusClient<Arena, Turn> client, PlayerId player, Turn heading) {
    var random = ThreadLocalRandom.current();
    Turn next = TURNS.get((TURNS.indexOf(heading) + random.nextInt(1, 4)) % 4);
    Runnable turn =
        () -> {
          unseen.putIfAbsent(player, new Unseen(next, System.nanoTime()));
          client.send(next);
          turnLater(client, player, next);
        };
    var unused = fingers.schedule(turn, random.nextInt(100_000, 300_000), TimeUnit.MICROSECONDS);
  }

  long bytesReceived() {
    return clients.stream().mapToLong(TactusClient::bytesReceived).sum();
  }
}
