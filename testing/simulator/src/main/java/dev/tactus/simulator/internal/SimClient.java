package dev.tactus.simulator.internal;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.Refusal;
import dev.tactus.client.spi.Client;
import dev.tactus.client.spi.DatagramUse;
import dev.tactus.client.spi.Uplink;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.spi.Header;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A real client on a simulated machine, with its own clock and its own kind of link. */
final class SimClient<S extends GameState, I> implements Uplink, ClientListener<S> {
  /**
   * A client's circumstances.
   *
   * @param delayMillis each way
   * @param jitterMillis the most that is added to it, evenly spread
   * @param clockRate 1.01 runs 1% fast
   * @param loss the share of packets that are lost each way, which a stream sends again
   * @param lossBurst how many are lost in a row
   */
  record Conditions(
      double delayMillis, double jitterMillis, double clockRate, double loss, int lossBurst) {
    static final Conditions NEARBY = new Conditions(5, 0, 1);

    Conditions(double delayMillis, double jitterMillis, double clockRate) {
      this(delayMillis, jitterMillis, clockRate, 0, 1);
    }
  }

  final String name;
  final boolean spectator;
  final Client<S, I> client;
  final InputLedger<I> ledger;
  final Conditions conditions;
  int connections;

  /** Added to the delay each way, as by a queue in the network. */
  double extraDelayMillis;

  /** Until when every datagram is lost. */
  long udpCutUntilNanos;

  /** Whether it sent nonsense on purpose. */
  boolean babbled;

  /** The other local players for whom it has sent anything. */
  final Set<PlayerId> companions = new HashSet<>();

  /** Sees each message that arrives. */
  Consumer<byte[]> tap = message -> {};

  private final World<S, I> world;
  private final StateCodec<S> codec;
  private final Scheduler.Alarm alarm;
  private @Nullable Wire wire;

  /** The node whose frames it has, and the one that it dialled last. */
  private SimNode<S, I> source;

  private SimNode<S, I> dialled;
  private long heldUntilNanos;
  private boolean slow;
  private long stopwatchNanos;
  private boolean toBeCorrupted;
  private @Nullable S corruptedState;

  SimClient(World<S, I> world, JoinOptions options, Conditions conditions) {
    this.world = world;
    this.conditions = conditions;
    source = world.node;
    dialled = source;
    name = options.name();
    spectator = options.spectator();
    codec = world.hosted.game().stateCodec();
    ledger = new InputLedger<>(name, world.hosted.game());
    client = new Client<>(world.hosted.game(), 0, "http://simulated", options, this, this::clock);
    client.addListener(this);
    client.datagrams(DatagramUse.WHEN_LOSSY);
    alarm = world.time.new Alarm(() -> drive(Client::advance));
    alarm.setBy(world.time.nowNanos());
  }

  private long clock() {
    return (long) (world.time.nowNanos() * conditions.clockRate);
  }

  double delayMillis() {
    return conditions.delayMillis
        + extraDelayMillis
        + world.random.nextDouble() * conditions.jitterMillis;
  }

  /** Returns how long a stream takes, which sends a lost packet again a round trip or two later. */
  double streamMillis() {
    boolean lost = conditions.loss > 0 && world.random.nextDouble() < conditions.loss;
    return delayMillis() + (lost ? 50 + world.random.nextDouble(2, 4) * conditions.delayMillis : 0);
  }

  /** Calls the client as a shell would. */
  void drive(Consumer<Client<S, I>> call) {
    call.accept(client);
    long deadlineNanos = client.deadlineNanos();
    if (deadlineNanos != Client.NO_DEADLINE) {
      alarm.setBy((long) (deadlineNanos / conditions.clockRate) + 2);
    }
  }

  int send(PlayerId player, I input) {
    if (player.equals(status().player())) {
      return send(input);
    }
    companions.add(player);
    ledger.expect(player, input, !isClosed());
    int ticket = client.send(player, input);
    drive(unused -> {});
    return ticket;
  }

  int send(I input) {
    ledger.expect(null, input, !spectator && !isClosed());
    int ticket = client.send(input);
    drive(unused -> {});
    return ticket;
  }

  /**
   * Makes each rollback seem to take {@code millis}, so that the client predicts less, or waits.
   */
  void slowRollbacksTo(double millis) {
    slow = millis > 0;
    client.stopwatch(() -> stopwatchNanos += Scheduler.nanos(millis));
  }

  /** Makes a submission that is no input. */
  void submit(Consumer<GameClient<S, I>> submission) {
    ledger.expectOther();
    drive(submission::accept);
  }

  /** Sends what the real client never would. */
  void babble(byte[] message) {
    if (status().connected()) {
      babbled = true;
      send(message);
    }
  }

  /** Makes a player's confirmed state wrong, so that it reports a desync and gets a snapshot. */
  void corruptState() {
    PlayerId player = status().player();
    toBeCorrupted = player != null;
    if (player != null) {
      world.corrupted.add(player);
    }
  }

  ClientStatus status() {
    return client.status();
  }

  boolean isClosed() {
    return client.deadlineNanos() == Client.NO_DEADLINE;
  }

  /** Returns whether the client has a link to {@code node} on which nothing is held or lost. */
  boolean isLinkedTo(SimNode<S, I> node) {
    return wire != null && wire.node.equals(node) && wire.isSound();
  }

  /** Holds all traffic, that of new connections too. */
  void stallMillis(double millis) {
    heldUntilNanos = Math.max(heldUntilNanos, world.time.nowNanos() + Scheduler.nanos(millis));
    if (wire != null) {
      wire.holdUntil(heldUntilNanos);
    }
  }

  /** Stops reading, and goes on sending. */
  void deafenMillis(double millis) {
    if (wire != null) {
      wire.down.holdUntil(world.time.nowNanos() + Scheduler.nanos(millis));
    }
  }

  void cut(double clientNoticesMillis, double serverNoticesMillis) {
    if (wire != null) {
      wire.cut(clientNoticesMillis, serverNoticesMillis);
    }
  }

  /**
   * With no input of its own under way, a client must predict the frames it has, then just time.
   */
  void checkPrediction() {
    Frame<S> frame = client.frame();
    ClientStatus status = client.status();
    S expected = client.confirmedState();
    if (frame == null
        || expected == null
        || status.pending() > 0
        || status.desyncs() > 0
        || corruptedState != null
        || slow
        || Header.of(frame.current()).partial
        || frame.current().tick() < client.receivedTick()) {
      return;
    }
    var stepper = new Stepper<>(world.hosted.game());
    source
        .frames
        .subMap(expected.tick(), false, client.receivedTick(), true)
        .values()
        .forEach(provisional -> stepper.run(expected, provisional));
    stepper.runQuietly(expected, frame.current().tick());
    if (codec.hash(expected) != codec.hash(frame.current())) {
      throw new Violation(
          name + " shows a wrong prediction: " + codec.diff(expected, frame.current(), 3));
    }
  }

  void opened() {
    drive(Client::opened);
  }

  void lost() {
    drive(Client::lost);
  }

  void received(byte[] message) {
    tap.accept(message);
    drive(machine -> machine.received(message));
  }

  @Override
  public void connect(String address) {
    connections++;
    dialled = world.node;
    Wire opening = new Wire(world, this, dialled);
    wire = opening;
    stallMillis(0);
    opening.open();
  }

  @Override
  public void send(byte[] message) {
    if (wire == null) {
      throw new Violation(name + " sent a message with no connection");
    }
    wire.sendUp(message);
  }

  @Override
  public void openDatagrams(DatagramOffer offer) {
    Objects.requireNonNull(wire).openDatagrams();
  }

  @Override
  public void sendDatagram(byte[] datagram) {
    Objects.requireNonNull(wire).sendDatagramUp(datagram);
  }

  @Override
  public void closeDatagrams() {
    Objects.requireNonNull(wire).closeDatagrams();
  }

  @Override
  public void disconnect() {
    if (wire != null) {
      wire.closeFromClient();
      wire = null;
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Each snapshot gives a client a new object.
  public void onConfirmed(S state) {
    source = dialled;
    if (toBeCorrupted) {
      toBeCorrupted = false;
      corruptedState = state;
      state.random().nextInt();
    }
    if (wire != null && state != corruptedState) {
      world.confirmed(name, wire.node, state.tick(), codec.hash(state));
    }
  }

  @Override
  public void onAccepted(Acceptance acceptance) {
    ledger.settle(acceptance.ticket(), InputLedger.Fate.APPLIED);
  }

  @Override
  public void onRefused(Refusal refusal) {
    ledger.settle(
        refusal.ticket(), refusal.certain() ? InputLedger.Fate.REFUSED : InputLedger.Fate.UNKNOWN);
  }
}
