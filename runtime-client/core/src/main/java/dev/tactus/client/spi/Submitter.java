package dev.tactus.client.spi;

import dev.tactus.core.spi.wire.ClientMessage.Submit.Kind;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.spi.ContinuousKinds;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Takes what a client's players do, and refuses it, holds it or gives it a tick and sends it. */
final class Submitter<S extends GameState, I> {
  private final Game<S, I> game;
  private final boolean spectator;
  private final Participation<S, I> session;
  private final Connector connector;
  private final DoubleSupplier arrivalTime;

  /** Null unless the game has continuous inputs. */
  private final @Nullable HeldInputs<S, I> held;

  /** {@code arrivalTime} says when a message sent now arrives, in ticks. */
  Submitter(
      Game<S, I> game,
      boolean spectator,
      Participation<S, I> session,
      Connector connector,
      DoubleSupplier arrivalTime) {
    this.game = game;
    this.spectator = spectator;
    this.session = session;
    this.connector = connector;
    this.arrivalTime = arrivalTime;
    ContinuousKinds sticks = game.continuousKinds();
    held =
        sticks == null || spectator
            ? null
            : sticks.handTo(kinds -> new HeldInputs<>(game, kinds, this::offer));
    if (held != null) {
      session.listeners.add(held);
    }
  }

  /** Returns the companion that {@code player} is, or null for the client's own seat. */
  @Nullable PlayerId companion(PlayerId player) {
    if (!session.presenter.seats.contains(player)) {
      throw new IllegalArgumentException(
          "This client does not play " + player + ". Use one of Frame.localPlayers().");
    }
    return player.equals(session.player) ? null : player;
  }

  int send(@Nullable PlayerId companion, I input) {
    byte[] payload = game.inputCodec().toBytes(input);
    if (held != null
        && connector.closeReason == null
        && payload.length <= Protocol.MAX_SUBMISSION_BYTES
        && held.hold(companion, input, payload, arrivalTime.getAsDouble())) {
      releaseDue();
      return Pending.NO_TICKET;
    }
    return submit(Kind.INPUT, payload, companion);
  }

  int submit(Kind kind, byte[] payload, @Nullable PlayerId companion) {
    if (held != null) {
      // A shot must find the aim that was sent before it.
      held.release(arrivalTime.getAsDouble(), /* all= */ true);
    }
    String obstacle = obstacle(payload);
    if (obstacle != null) {
      int ticket = session.outbox.refuse(obstacle);
      session.listeners.rethrow();
      return ticket;
    }
    return enqueue(kind, payload, companion, /* ticketed= */ true);
  }

  /** Sends the continuous inputs whose time has come. */
  void releaseDue() {
    if (held != null && connector.isInRoom()) {
      held.release(arrivalTime.getAsDouble(), /* all= */ false);
    }
  }

  /** Returns how long it is until {@link #releaseDue} has work; infinity if nothing waits. */
  double millisUntilDue() {
    return held != null && connector.isInRoom()
        ? held.ticksUntilDue(arrivalTime.getAsDouble()) * 1_000 / game.ticksPerSecond()
        : Double.POSITIVE_INFINITY;
  }

  /** Returns how many submissions await their outcome. */
  int pending() {
    return session.outbox.pending.size()
        + (held == null || connector.closeReason != null ? 0 : held.waiting());
  }

  private @Nullable String obstacle(byte[] payload) {
    if (spectator) {
      return "Spectators only watch.";
    }
    return connector.closeReason != null
        ? connector.detail
        : session.outbox.obstacle(payload.length);
  }

  private boolean offer(@Nullable PlayerId companion, byte[] payload) {
    if (obstacle(payload) != null) {
      return false;
    }
    enqueue(Kind.INPUT, payload, companion, /* ticketed= */ false);
    return true;
  }

  private int enqueue(Kind kind, byte[] payload, @Nullable PlayerId companion, boolean ticketed) {
    // What is predicted is what the server will read, whatever the caller does to its own object.
    I input = kind == Kind.INPUT ? game.inputCodec().fromBytes(payload) : null;
    double time = arrivalTime.getAsDouble();
    int tick = input == null || Double.isNaN(time) ? 0 : (int) time + 1 + game.inputDelayTicks();
    Pending<I> pending =
        session.outbox.add(kind, payload, input, companion, ticketed, Math.max(0, tick));
    session.presenter.submitted(pending);
    if (connector.isInRoom()) {
      session.outbox.transmit(pending);
    }
    return pending.ticket;
  }
}
