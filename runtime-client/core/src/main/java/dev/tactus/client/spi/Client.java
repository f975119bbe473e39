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
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.List;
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

  private final LongSupplier nanoClock;
  private final long startNanos;
  private final Participation<S, I> session;
  private final Connector connector;
  private final ShortcutUplink shortcut;

  private final Submitter<S, I> submitter;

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
            options.spectator(),
            /* resuming= */ false);
    connector = new Connector(session, shortcut, address, hello, this::announceStatus);
    submitter = new Submitter<>(game, options.spectator(), session, connector, this::arrivalTime);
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
    millis = Math.min(millis, nowMillis() + submitter.millisUntilDue());
    // A microsecond over, so that rounding cannot make the advance come just too early.
    return Double.isInfinite(millis) ? NO_DEADLINE : startNanos + (long) (millis * 1e6) + 1_000;
  }

  /** Does what has fallen due. It is safe to call early. */
  public void advance() {
    submitter.releaseDue();
    connector.advance(nowMillis());
    shortcut.advance(nowMillis());
    session.listeners.rethrow();
  }

  /** Returns the last tick that the server has told it of, confirmed or not. */
  public int receivedTick() {
    return session.receivedTick();
  }

  /** Returns the newest private message of each class. */
  public List<PrivateMessage> currentMessages() {
    return session.listeners.currentMessages();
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
    return submitter.send(null, input);
  }

  @Override
  public int send(PlayerId player, I input) {
    return submitter.send(submitter.companion(player), input);
  }

  @Override
  public int request(Request request) {
    return submitter.submit(Kind.REQUEST, Declared.toBytes(game.requestCodec(), request), null);
  }

  @Override
  public int request(PlayerId player, Request request) {
    return submitter.submit(
        Kind.REQUEST, Declared.toBytes(game.requestCodec(), request), submitter.companion(player));
  }

  @Override
  public int addLocalPlayer() {
    return submitter.submit(Kind.ADD_PLAYER, NOTHING, null);
  }

  @Override
  public int start() {
    return submitter.submit(Kind.START, NOTHING, null);
  }

  @Override
  public int rematch() {
    return submitter.submit(Kind.REMATCH, NOTHING, null);
  }

  @Override
  public int addBot() {
    return submitter.submit(Kind.ADD_BOT, NOTHING, null);
  }

  @Override
  public int kick(PlayerId player) {
    var out = new ByteWriter();
    out.writeUnsigned(player.value());
    return submitter.submit(Kind.KICK, out.toByteArray(), null);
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

  @Override
  public @Nullable Frame<S> frame() {
    Replica<S, I> replica = session.replica;
    if (replica == null) {
      return null;
    }
    submitter.releaseDue();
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
        submitter.pending());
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
