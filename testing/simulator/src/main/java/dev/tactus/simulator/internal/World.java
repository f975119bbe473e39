package dev.tactus.simulator.internal;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.internal.DesyncReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** One room with its store, its owner of the moment and its clients, all on one virtual clock. */
final class World<S extends GameState, I> {
  static final String ROOM = "simulated";

  private static final int MAX_SETTLING_SECONDS = 120;

  final HostedGame<S, I> hosted;
  final RoomSettings settings;
  final boolean isPrivate;
  final SplittableRandom random;
  final Random serverRandom;
  final Scheduler time = new Scheduler();
  final SimStore store = new SimStore(time);
  final List<SimClient<S, I>> clients = new ArrayList<>();
  final List<DesyncReport> desyncs = new ArrayList<>();

  /** What was noticed inside a call to the room, which would have caught an exception. */
  final List<Violation> troubles = new ArrayList<>();

  SimNode<S, I> node;
  long digest;

  private final TickHashes confirmed = new TickHashes();

  @SuppressWarnings("NullAway") // The node reads only the fields above, which are set by then.
  World(HostedGame<S, I> hosted, RoomSettings settings, boolean isPrivate, long seed) {
    this.hosted = hosted;
    this.settings = settings;
    this.isPrivate = isPrivate;
    random = new SplittableRandom(seed);
    serverRandom = new Random(random.nextLong());
    node = new SimNode<>(this);
  }

  /** Returns options for a new client, with a name and a secret of its own. */
  JoinOptions newcomer() {
    return JoinOptions.defaults()
        .withRoom(ROOM)
        .withName("client " + clients.size())
        .withSecret("secret " + clients.size());
  }

  SimClient<S, I> join(JoinOptions options, SimClient.Conditions conditions) {
    var client = new SimClient<>(this, options, conditions);
    clients.add(client);
    return client;
  }

  void trace(byte[] message) {
    digest = (digest * 31 + time.nowNanos()) * 31 + Arrays.hashCode(message);
  }

  void confirmed(String client, SimNode<?, ?> from, int tick, int hash) {
    if (from.sealed.contradicts(tick, hash)) {
      troubles.add(new Violation(client + " differs from the server at tick " + tick));
    } else if (confirmed.contradicts(tick, hash)) {
      troubles.add(new Violation("Tick " + tick + " changed after a client saw it confirmed"));
    }
    confirmed.put(tick, hash);
  }

  /** Lets another node claim the room after {@code millis}, whatever the present one is doing. */
  void replaceNodeAfterMillis(double millis) {
    time.afterMillis(millis, () -> node = new SimNode<>(this));
  }

  void crash(double downMillis) {
    node.crash();
    replaceNodeAfterMillis(downMillis);
  }

  void stop(Closed why) {
    node.run(() -> node.room.stop(why, time.nowNanos()));
  }

  /** Throws the first thing that has gone wrong, preferring a report that names the field. */
  void requireNoTrouble() {
    if (!troubles.isEmpty()) {
      time.runMillis(3_000);
    }
    if (!desyncs.isEmpty()) {
      throw new Violation(desyncs.get(0).toString());
    }
    if (!troubles.isEmpty()) {
      throw troubles.get(0);
    }
  }

  /** Lets the world come to rest, closes the room, and checks every promise. Returns the audit. */
  LogAudit<S, I> finish() {
    for (int waited = 0; !isAtRest(); waited++) {
      requireNoTrouble();
      if (waited == MAX_SETTLING_SECONDS * 4) {
        throw new Violation("Not at rest " + MAX_SETTLING_SECONDS + " s after the last fault");
      }
      time.runMillis(250);
    }
    List<SimClient<S, I>> present = clients.stream().filter(each -> !each.isClosed()).toList();
    stop(new Closed(CloseReason.ROOM_CLOSED, "The simulation is over."));
    for (int waited = 0; waited < 40 && !present.stream().allMatch(SimClient::isClosed); waited++) {
      time.runMillis(250);
    }
    requireNoTrouble();
    var audit = new LogAudit<>(hosted.game(), store, confirmed);
    for (SimClient<S, I> client : clients) {
      ClientStatus status = client.status();
      client.ledger.audit(audit.inputs.getOrDefault(status.player(), List.of()));
      if (present.contains(client) && status.confirmedTick() < audit.lastEventTick) {
        throw new Violation(client.name + " ended behind, at tick " + status.confirmedTick());
      }
    }
    return audit;
  }

  private boolean isAtRest() {
    return node.isServing()
        && clients.stream()
            .allMatch(
                client ->
                    client.isClosed()
                        || (client.status().state() == ClientStatus.State.CONNECTED
                            && client.status().pending() == 0
                            && client.isLinkedTo(node)));
  }
}
