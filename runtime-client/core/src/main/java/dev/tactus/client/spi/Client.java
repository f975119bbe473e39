package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.wire.ClientMessage.Hello;
import dev.tactus.core.spi.wire.ClientMessage.Submit.Kind;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.spi.ContinuousKinds;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One client, with no I/O and no thread. The shell calls it one call at a time, reads {@link
 * #deadlineNanos} after each, and calls {@link #advance} by then; the first advance connects.
 *
 * <p>A call throws what a listener threw, after its own work is done. The client is unharmed, so
 * the shell should log it and keep the connection.
 */
public final class Client<S extends GameState, I> implements GameClient<S, I> {
  /** The deadline of a client that has closed. */
  public static final long NO_DEADLINE = Long.MAX_VALUE;

  private static final byte[] NOTHING = {};

  private final Game<S, I> game;
  private final boolean spectator;
  private final LongSupplier nanoClock;
  private final long startNanos;
  private final Participation<S, I> session;
  private final Connector connector;
  private final ShortcutUplink shortcut;

  /** Null unless the game has continuous inputs. */
  private final @Nullable HeldInputs<S, I> held;

  /**
   * Prepares to join.
   *
   * @param options whose secret the shell has filled in
   * @param nanoClock monotonic, and the only time that the client knows
   */
  public Client(
      Game<S, I> game,
      long fingerprint,
      String address,
      JoinOptions options,
      Uplink uplink,
      LongSupplier nanoClock) {
    if (options.secret().isEmpty()) {
      throw new IllegalArgumentException("A client needs a secret");
    }
    this.game = game;
    this.nanoClock = nanoClock;
    spectator = options.spectator();
    startNanos = nanoClock.getAsLong();
    shortcut = new ShortcutUplink(uplink, this::nowMillis);
    session = new Participation<>(game, shortcut);
    stopwatch(nanoClock);
    Object roomOptions = options.options();
    var hello =
        new Hello(
            game.name(),
            fingerprint,
            options.seating(),
            roomOptions == null ? NOTHING : Declared.toBytes(game.optionsCodec(), roomOptions),
            options.name(),
            options.secret(),
            options.device(),
            options.token(),
            spectator,
            /* resuming= */ false);
    connector = new Connector(session, shortcut, address, hello, this::announceStatus);
    ContinuousKinds sticks = game.continuousKinds();
    held =
        sticks == null || spectator
            ? null
            : sticks.handTo(kinds -> new HeldInputs<>(game, kinds, this::offer));
    if (held != null) {
      session.listeners.add(held);
    }
  }

  /** Sets how long a ping may go unanswered before the link counts as dead. The default is 3 s. */
  public void silenceMillis(int millis) {
    connector.silenceMillis = millis;
  }

  /** Sets what times rollbacks, for a simulation in which work takes no time on the clock. */
  public void stopwatch(LongSupplier nanos) {
    session.presenter.stopwatch = nanos;
  }

  /** Sets when it asks for datagrams, which by default is never. */
  public void datagrams(DatagramUse use) {
    shortcut.use = use;
  }

  /** Returns when {@link #advance} is next needed, or {@link #NO_DEADLINE}. */
  public long deadlineNanos() {
    double millis = Math.min(connector.deadlineMillis(), shortcut.deadlineMillis());
    if (held != null && connector.isInRoom()) {
      millis =
          Math.min(
              millis,
              held.ticksUntilDue(arrivalTime()) * 1_000 / game.ticksPerSecond() + nowMillis());
    }
    // A microsecond over, so that rounding cannot make the advance come just too early.
    return Double.isInfinite(millis) ? NO_DEADLINE : startNanos + (long) (millis * 1e6) + 1_000;
  }

  /** Does what has fallen due. It is safe to call early. */
  public void advance() {
    releaseDueInputs();
    connector.advance(nowMillis());
    shortcut.advance(nowMillis());
    session.listeners.rethrow();
  }

  /** Returns the last tick that the server has told it of, confirmed or not. */
  public int receivedTick() {
    return session.receivedTick();
  }

  /** The uplink has connected. */
  public void opened() {
    connector.opened(nowMillis());
  }

  /** The uplink has received a message. */
  public void received(byte[] message) {
    if (shortcut.streamed()) {
      connector.received(message, nowMillis());
    }
    session.listeners.rethrow();
  }

  /** The uplink has received a datagram. */
  public void receivedDatagram(byte[] datagram) {
    connector.receivedDatagram(datagram, nowMillis());
    session.listeners.rethrow();
  }

  /** The uplink could not connect, or its connection has ended. */
  public void lost() {
    connector.lost(nowMillis());
    session.listeners.rethrow();
  }

  @Override
  public Game<S, I> game() {
    return game;
  }

  @Override
  public int send(I input) {
    return sendAs(null, input);
  }

  @Override
  public int send(PlayerId player, I input) {
    return sendAs(companion(player), input);
  }

  private int sendAs(@Nullable PlayerId companion, I input) {
    byte[] payload = game.inputCodec().toBytes(input);
    if (held != null
        && connector.closeReason == null
        && payload.length <= Protocol.MAX_SUBMISSION_BYTES
        && held.hold(companion, input, payload, arrivalTime())) {
      releaseDueInputs();
      return Pending.NO_TICKET;
    }
    return submit(Kind.INPUT, payload, companion);
  }

  @Override
  public int request(Request request) {
    return submit(Kind.REQUEST, Declared.toBytes(game.requestCodec(), request), null);
  }

  @Override
  public int request(PlayerId player, Request request) {
    return submit(Kind.REQUEST, Declared.toBytes(game.requestCodec(), request), companion(player));
  }

  /** Returns null for the client's own seat. */
  private @Nullable PlayerId companion(PlayerId player) {
    if (!session.presenter.seats.contains(player)) {
      throw new IllegalArgumentException(
          "This client does not play " + player + ". Use one of Frame.localPlayers().");
    }
    return player.equals(session.player) ? null : player;
  }

  @Override
  public int addLocalPlayer() {
    return submit(Kind.ADD_PLAYER, NOTHING, null);
  }

  @Override
  public int start() {
    return submit(Kind.START, NOTHING, null);
  }

  @Override
  public int rematch() {
    return submit(Kind.REMATCH, NOTHING, null);
  }

  @Override
  public int addBot() {
    return submit(Kind.ADD_BOT, NOTHING, null);
  }

  @Override
  public int kick(PlayerId player) {
    var out = new ByteWriter();
    out.writeUnsigned(player.value());
    return submit(Kind.KICK, out.toByteArray(), null);
  }

  @Override
  public void say(String text) {
    connector.say(text);
    session.listeners.rethrow();
  }

  @Override
  public void renewToken(String token) {
    connector.renewToken(token);
  }

  private int submit(Kind kind, byte[] payload, @Nullable PlayerId companion) {
    if (held != null) {
      // A shot must find the aim that was sent before it.
      held.release(arrivalTime(), /* all= */ true);
    }
    String obstacle =
        spectator
            ? "Spectators only watch."
            : connector.closeReason != null
                ? connector.detail
                : session.outbox.obstacle(payload.length);
    if (obstacle != null) {
      int ticket = session.outbox.refuse(obstacle);
      session.listeners.rethrow();
      return ticket;
    }
    return enqueue(kind, payload, companion, /* ticketed= */ true);
  }

  private void releaseDueInputs() {
    if (held != null && connector.isInRoom()) {
      held.release(arrivalTime(), /* all= */ false);
    }
  }

  private boolean offer(@Nullable PlayerId companion, byte[] payload) {
    if (connector.closeReason != null || session.outbox.obstacle(payload.length) != null) {
      return false;
    }
    enqueue(Kind.INPUT, payload, companion, /* ticketed= */ false);
    return true;
  }

  private int enqueue(Kind kind, byte[] payload, @Nullable PlayerId companion, boolean ticketed) {
    // What is predicted is what the server will read, whatever the caller does to its own object.
    I input = kind == Kind.INPUT ? game.inputCodec().fromBytes(payload) : null;
    double time = arrivalTime();
    int tick = input == null || Double.isNaN(time) ? 0 : (int) time + 1 + game.inputDelayTicks();
    Pending<I> pending =
        session.outbox.add(kind, payload, input, companion, ticketed, Math.max(0, tick));
    session.presenter.submitted(pending);
    if (connector.isInRoom()) {
      session.outbox.transmit(pending);
    }
    return pending.ticket;
  }

  @Override
  public @Nullable Frame<S> frame() {
    Replica<S, I> replica = session.replica;
    if (replica == null) {
      return null;
    }
    releaseDueInputs();
    // A state that is known to be wrong is not drawn: the picture holds until the snapshot comes.
    if (!session.isAwaitingSnapshot()) {
      session.presenter.show(replica.newest(), arrivalTime(), connector.pinger.roundTripMillis());
    }
    session.listeners.rethrow();
    return session.presenter.hasShown ? session.presenter : null;
  }

  @Override
  public @Nullable S confirmedState() {
    Replica<S, I> replica = session.replica;
    return replica == null ? null : game.stateCodec().copyInto(replica.state, null);
  }

  @Override
  public ClientStatus status() {
    Replica<S, I> replica = session.replica;
    int confirmedTick = replica == null ? 0 : replica.state.tick();
    return new ClientStatus(
        connector.state(),
        connector.detail,
        connector.closeReason,
        connector.room(),
        connector.roomId,
        connector.privateRoom,
        connector.hasBots,
        connector.hasChat,
        session.player,
        connector.host,
        connector.heldUntilTick,
        confirmedTick,
        Math.max(session.presenter.current.tick(), game.predicted() ? confirmedTick : 0),
        replica == null ? 0 : replica.checkedTick,
        replica == null ? 0 : replica.checkedHash,
        session.desyncs,
        session.presenter.rollbacks,
        connector.pinger.roundTripMillis(),
        shortcut.isActive(),
        session.outbox.pending.size()
            + (held == null || connector.closeReason != null ? 0 : held.waiting()));
  }

  @Override
  public void addListener(ClientListener<S> listener) {
    session.listeners.add(listener);
  }

  @Override
  public void close() {
    connector.leave();
    session.listeners.rethrow();
  }

  /** Closes as a lost link would, so that the server holds the seat. */
  public void disconnect() {
    connector.close(CloseReason.LEFT, "You disconnected.");
    session.listeners.rethrow();
  }

  private void announceStatus() {
    session.listeners.tell(ClientListener::onStatus, status());
  }

  private double arrivalTime() {
    // By the server's own whole-nanosecond tick, or the two would part over a long sleep.
    long tickNanos = 1_000_000_000L / game.ticksPerSecond();
    return connector.arrivalMillis(nowMillis()) * 1e6 / tickNanos;
  }

  private double nowMillis() {
    return (nanoClock.getAsLong() - startNanos) / 1e6;
  }
}
