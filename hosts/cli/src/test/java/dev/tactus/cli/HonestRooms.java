package dev.tactus.cli;

import static dev.tactus.server.fixture.Patience.until;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.jvm.TactusClient;
import dev.tactus.server.fixture.Hoard;
import dev.tactus.server.fixture.HoardEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Rooms of two real clients, who each send five inputs a second. */
final class HonestRooms implements AutoCloseable {
  /** Why each link that was lost was lost. */
  final Queue<String> interruptions = new ConcurrentLinkedQueue<>();

  private final List<TactusClient<Hoard, Hoard.Move>> clients = new ArrayList<>();
  private final ScheduledExecutorService hands = Executors.newSingleThreadScheduledExecutor();

  HonestRooms(String address, int rooms) {
    for (int count = 0; count < 2 * rooms; count++) {
      clients.add(join(address, "honest-" + count / 2));
    }
    for (TactusClient<Hoard, Hoard.Move> client : clients) {
      client.addListener(
          new ClientListener<>() {
            @Override
            public void onStatus(ClientStatus status) {
              if (!status.connected()) {
                interruptions.add(status.room() + ": " + status.detail());
              }
            }
          });
    }
    var unused = hands.scheduleWithFixedDelay(this::move, 0, 200, MILLISECONDS);
  }

  static TactusClient<Hoard, Hoard.Move> join(String address, String room) {
    return TactusClient.join(HoardEngine.GAME, address, JoinOptions.defaults().withRoom(room));
  }

  private void move() {
    clients.stream()
        .filter(client -> client.status().connected())
        .forEach(client -> client.send(new Hoard.Pile(0)));
  }

  int[] confirmedTicks() {
    return clients.stream().mapToInt(client -> client.status().confirmedTick()).toArray();
  }

  /** Returns the fewest ticks that any client has had confirmed since {@code earlier}. */
  int fewestTicksSince(int[] earlier) {
    int[] now = confirmedTicks();
    int fewest = Integer.MAX_VALUE;
    for (int at = 0; at < now.length; at++) {
      fewest = Math.min(fewest, now[at] - earlier[at]);
    }
    return fewest;
  }

  /** Waits until every client has matched the hash of a tick that is yet to come. */
  void assertThatAllPlayOn() {
    int[] ticks = confirmedTicks();
    for (int at = 0; at < ticks.length; at++) {
      TactusClient<?, ?> client = clients.get(at);
      int laterTick = ticks[at] + 30;
      until(
          "a later hash",
          () -> client.status().checkedTick() > laterTick || client.status().closeReason() != null);
      assertThat(client.status().closeReason()).as(client.status().detail()).isNull();
      assertThat(client.status().desyncs()).isZero();
    }
  }

  @Override
  public void close() {
    hands.shutdownNow();
    TactusClient.closeAll(clients);
  }
}
