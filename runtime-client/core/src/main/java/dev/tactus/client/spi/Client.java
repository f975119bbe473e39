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
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.codec.spi.ByteWriter;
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
    session = new Participation<>(game, uplink);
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
    connector = new Connector(session, uplink, address, hello, this::announceStatus);
  }

  /** Sets how long a ping may go unanswered before the link counts as dead. The default is 3 s. */
  public void silenceMillis(int millis) {
    connector.silenceMillis = millis;
  }

  /** Returns when {@link #advance} is next needed, or {@link #NO_DEADLINE}. */
  public long deadlineNanos() {
    double millis = connector.deadlineMillis();
    // A microsecond over, so that rounding cannot make the advance come just too early.
    return Double.isInfinite(millis) ? NO_DEADLINE : startNanos + (long) (millis * 1e6) + 1_000;
  }

  /** Does what has fallen due. It is safe to call early. */
  public void advance() {
    connector.advance(nowMillis());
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
    connector.received(message, nowMillis());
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
    byte[] payload = game.inputCodec().toBytes(input);
    // What is predicted is what the server will read, whatever the caller does to its own object.
    return submit(Kind.INPUT, payload, game.inputCodec().fromBytes(payload));
  }

  @Override
  public int request(Request request) {
    return submit(Kind.REQUEST, Declared.toBytes(game.requestCodec(), request), null);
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

  private int submit(Kind kind, byte[] payload, @Nullable I input) {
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
    double time = arrivalTime();
    int tick = input == null || Double.isNaN(time) ? 0 : (int) time + 1 + game.inputDelayTicks();
    Pending<I> pending = session.outbox.add(kind, payload, input, Math.max(0, tick));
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
        session.outbox.pending.size());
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
