package dev.tactus.simulator.internal;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.DesyncReport;
import dev.tactus.room.spi.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One room with its store, its owner of the moment and its clients, all on one virtual clock. */
final class World<S extends GameState, I> {
  static final String ROOM = "simulated";

  private static final int MAX_SETTLING_SECONDS = 120;
  private static final double RENEWAL_MILLIS = 2_500;

  final HostedGame<S, I> hosted;
  final RoomSettings settings;
  final boolean isPrivate;
  final SplittableRandom random;
  final Random serverRandom;
  final Scheduler time = new Scheduler();
  final SimStore store;
  final List<SimClient<S, I>> clients = new ArrayList<>();
  final List<DesyncReport> desyncs = new ArrayList<>();

  /** What was noticed inside a call to the room, which would have caught an exception. */
  final List<Violation> troubles = new ArrayList<>();

  /** The kinds of order, message, submission and fault that have reached the room. */
  final Set<Object> performed = new HashSet<>();

  /** The players whose state was changed on purpose. */
  final Set<PlayerId> corrupted = new HashSet<>();

  /** The fingerprint of the rules that the next node runs. */
  long build;

  SimNode<S, I> node;
  long digest;

  private final TickHashes confirmed = new TickHashes();
  private boolean closeOrdered;
  private @Nullable Closed closedBecause;

  @SuppressWarnings("NullAway") // The node reads only the fields above, which are set by then.
  World(HostedGame<S, I> hosted, RoomSettings settings, boolean isPrivate, long seed) {
    this.hosted = hosted;
    store = new SimStore(time, hosted.game());
    this.settings = settings;
    this.isPrivate = isPrivate;
    random = new SplittableRandom(seed);
    serverRandom = new Random(random.nextLong());
    node = new SimNode<>(this, /* insist= */ false);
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
    time.afterMillis(millis, () -> replaceNode(/* insist= */ false));
  }

  void replaceNode(boolean insist) {
    if (!isClosed()) {
      if (node.room == null) {
        node.crash();
      }
      SimNode<S, I> old = node;
      node = new SimNode<>(this, insist);
      // An owner that writes nothing learns of its loss when it next renews its lease.
      time.afterMillis(RENEWAL_MILLIS, () -> old.drive(room -> room.abandon(SimNode.COME_BACK)));
    }
  }

  /** Returns the message, or null if it is malformed. */
  @Nullable ClientMessage noteMessage(byte[] bytes) {
    try {
      ClientMessage message = ClientMessage.read(bytes);
      performed.add(message.getClass());
      if (message instanceof Submit submit) {
        performed.add(submit.kind());
      }
      return message;
    } catch (MalformedData malformed) {
      return null;
    }
  }

  /** Only its operator, or everyone's having gone, may end a room. */
  void stopped(Closed why) {
    if (why.reason().isTemporary()) {
      return;
    }
    closedBecause = why;
    boolean deserted =
        Objects.requireNonNull(node.room).state().players().stream().allMatch(Player::bot);
    if (!closeOrdered && !deserted) {
      troubles.add(new Violation("The room ended with players in it: " + why.detail()));
    }
  }

  boolean isClosed() {
    return closedBecause != null;
  }

  void crash(double downMillis) {
    node.crash();
    replaceNodeAfterMillis(downMillis);
  }

  void stop(Closed why) {
    closeOrdered |= !why.reason().isTemporary();
    node.order(new Order.Stop(why), Order.Receipt.UNWANTED);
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
    for (int waited = 0; !unrest().isEmpty(); waited++) {
      requireNoTrouble();
      if (waited == MAX_SETTLING_SECONDS * 4) {
        throw new Violation(
            "Not at rest " + MAX_SETTLING_SECONDS + " s after the last fault: " + unrest());
      }
      time.runMillis(250);
    }
    List<SimClient<S, I>> present = clients.stream().filter(each -> !each.isClosed()).toList();
    stop(new Closed(CloseReason.ROOM_CLOSED, "The simulation is over."));
    for (int waited = 0;
        waited < 40 && !(isClosed() && present.stream().allMatch(SimClient::isClosed));
        waited++) {
      time.runMillis(250);
    }
    requireNoTrouble();
    var audit = new LogAudit<>(hosted.game(), store, confirmed, this::holderOf);
    for (SimClient<S, I> client : clients) {
      ClientStatus status = client.status();
      client.ledger.audit(null, audit.inputs.getOrDefault(status.player(), List.of()));
      for (PlayerId companion : client.companions) {
        client.ledger.audit(companion, audit.inputs.getOrDefault(companion, List.of()));
      }
      if (present.contains(client)
          && !corrupted.contains(status.player())
          && status.confirmedTick() < audit.lastEventTick) {
        throw new Violation(client.name + " ended behind, at tick " + status.confirmedTick());
      }
    }
    return audit;
  }

  private PlayerId holderOf(PlayerId player) {
    for (SimClient<S, I> client : clients) {
      if (client.companions.contains(player)) {
        return Objects.requireNonNull(client.status().player());
      }
    }
    return player;
  }

  /** Returns what has yet to settle, or "". */
  private String unrest() {
    if (!node.isServing() && !isClosed()) {
      return "the room does not run. " + node.refusal;
    }
    for (SimClient<S, I> client : clients) {
      ClientStatus status = client.status();
      // A spectator may be watching a room whose players have not come back.
      boolean settled =
          status.player() == null
              ? status.connected()
              : status.state() == ClientStatus.State.CONNECTED;
      if (!client.isClosed() && !(settled && status.pending() == 0 && client.isLinkedTo(node))) {
        return client.name + " is at " + status;
      }
    }
    return "";
  }
}
