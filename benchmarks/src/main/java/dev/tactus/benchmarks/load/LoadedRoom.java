package dev.tactus.benchmarks.load;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.client.Acceptance;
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
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A room of real clients. The first notes how long each of the others' turns takes to it. */
final class LoadedRoom {
  private static final List<Turn> TURNS = List.of(Turn.values());

  private final List<TactusClient<Arena, Turn>> clients;

  /** One of the clients' own threads: waking another for each turn fills a pinned core too soon. */
  private final ScheduledExecutorService fingers = Network.nextLoop();

  /** When each player sent the turns that the first has yet to get. They come in order. */
  private final Map<PlayerId, Queue<Long>> sentNanos = new ConcurrentHashMap<>();

  private volatile boolean left;

  LoadedRoom(
      Game<Arena, Turn> game, String address, String name, Transport transport, int players) {
    JoinOptions options = JoinOptions.defaults().withRoom(name);
    clients =
        Stream.generate(() -> TactusClient.connect(game, address, options, transport))
            .limit(players)
            .toList();
  }

  void play(Queue<Double> latenciesMillis, Consumer<Boolean> missedTicks) {
    PlayerId observer = clients.get(0).awaitJoined().status().player();
    clients
        .get(0)
        .addListener(
            new ClientListener<>() {
              @Override
              public void onInput(PlayerId sender) {
                Long sent = Objects.requireNonNull(sentNanos.get(sender)).poll();
                if (sent != null && !sender.equals(observer)) {
                  latenciesMillis.add((System.nanoTime() - sent) / 1e6);
                }
              }
            });
    for (TactusClient<Arena, Turn> client : clients) {
      Queue<Long> unseen = new ConcurrentLinkedQueue<>();
      sentNanos.put(Objects.requireNonNull(client.awaitJoined().status().player()), unseen);
      client.addListener(
          new ClientListener<>() {
            @Override
            public void onAccepted(Acceptance input) {
              missedTicks.accept(input.tick() != input.askedTick());
            }
          });
      turnLater(client, unseen, Turn.RIGHT);
    }
  }

  private void turnLater(TactusClient<Arena, Turn> client, Queue<Long> unseen, Turn heading) {
    var random = ThreadLocalRandom.current();
    Turn next = TURNS.get((TURNS.indexOf(heading) + random.nextInt(1, 4)) % 4);
    Runnable turn =
        () -> {
          if (!left) {
            unseen.add(System.nanoTime());
            client.send(next);
            turnLater(client, unseen, next);
          }
        };
    var unused = fingers.schedule(turn, random.nextInt(100_000, 300_000), TimeUnit.MICROSECONDS);
  }

  static void leaveAll(List<LoadedRoom> rooms) {
    rooms.forEach(room -> room.left = true);
    TactusClient.closeAll(rooms.stream().flatMap(room -> room.clients.stream()).toList());
  }

  int confirmedTick() {
    return clients.get(0).status().confirmedTick();
  }

  long bytesReceived() {
    return clients.stream().mapToLong(TactusClient::bytesReceived).sum();
  }
}
