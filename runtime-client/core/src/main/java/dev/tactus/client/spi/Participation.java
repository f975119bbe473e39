package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import org.jspecify.annotations.Nullable;

/** A client's part in the match, which outlasts any one connection. */
final class Participation<S extends GameState, I> {
  final Listeners<S> listeners = new Listeners<>();
  final PendingSubmissions<S, I> outbox;
  final Presenter<S, I> presenter;
  @Nullable Replica<S, I> replica;
  @Nullable PlayerId player;
  int desyncs;

  private final Game<S, I> game;
  private final Uplink uplink;
  private ServerMessage.@Nullable Snapshot snapshot;
  private boolean awaitingSnapshot;
  private boolean framesAreProvisional;

  Participation(Game<S, I> game, Uplink uplink) {
    this.game = game;
    this.uplink = uplink;
    outbox = new PendingSubmissions<>(listeners, uplink, game.ticksPerSecond());
    presenter =
        game.predicted()
            ? new Predictor<>(game, outbox.pending, listeners)
            : new Playout<>(game, listeners);
  }

  boolean isAwaitingSnapshot() {
    return awaitingSnapshot;
  }

  /** Returns whether nothing is expected to happen soon. */
  boolean isResting() {
    return replica != null && Stepper.isAsleep(replica.state) && outbox.pending.isEmpty();
  }

  int receivedTick() {
    return replica == null ? 0 : replica.receivedTick();
  }

  double receivedMillis() {
    return receivedTick() * 1_000.0 / game.ticksPerSecond();
  }

  void snapshot(ServerMessage.Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  void welcome(ServerMessage.Welcome welcome) {
    if (snapshot == null) {
      throw new MalformedData("A welcome came without a snapshot");
    }
    var loaded = new Replica<>(game, snapshot, listeners, presenter);
    replica = loaded;
    snapshot = null;
    awaitingSnapshot = false;
    framesAreProvisional = false;
    player = welcome.player() < 0 ? null : new PlayerId(welcome.player());
    presenter.sitAt(player);
    presenter.reset(loaded.state.tick());
    listeners.forgetMessages();
    outbox.settle(welcome);
    listeners.tell(ClientListener::onConfirmed, loaded.state);
  }

  /** Drops what is pending, and with it what was predicted from it. */
  void end(String reason) {
    outbox.dropAll(reason);
    presenter.reset(replica == null ? 0 : replica.state.tick());
  }

  /** Takes a frame, and returns false if it showed a desync. */
  boolean frame(byte[] message) {
    if (replica == null || awaitingSnapshot) {
      return true;
    }
    TickFrame<I> frame = replica.receive(message);
    for (int at = 0; at < frame.events().size(); at++) {
      if (frame.events().get(at) instanceof TickEvent.FromPlayer<I> input) {
        if (presenter.seats.contains(input.event().sender())) {
          presenter.settled(outbox.inputArrived(), frame.tick());
        }
        listeners.tell(ClientListener::onInput, input.event().sender());
      }
    }
    return framesAreProvisional || confirm(0, false);
  }

  /**
   * Confirms all frames but the {@code newest}, and returns false if one showed a desync.
   *
   * @param provisional whether the frames that follow are
   */
  boolean confirm(int newest, boolean provisional) {
    framesAreProvisional = provisional;
    Replica<S, I> confirmed = replica;
    if (confirmed == null || awaitingSnapshot) {
      return true;
    }
    for (TickFrame<I> frame; (frame = confirmed.nextBefore(newest)) != null; ) {
      settle(frame);
      if (!confirmed.confirmNext()) {
        reportDesync(confirmed);
        return false;
      }
    }
    return true;
  }

  private void settle(TickFrame<I> frame) {
    for (int at = 0; at < frame.events().size(); at++) {
      TickEvent<I> event = frame.events().get(at);
      if (event instanceof TickEvent.FromPlayer<I> input
          && presenter.seats.contains(input.event().sender())) {
        outbox.settleInput(frame.tick());
      } else if (event instanceof TickEvent.Restart) {
        listeners.forgetMessages();
      }
    }
  }

  void outcome(ServerMessage.Outcome outcome) {
    // Otherwise the welcome that is on its way settles it, in order with the inputs before it.
    if (!awaitingSnapshot) {
      presenter.settled(outbox.settle(outcome), 0);
    }
  }

  void message(ServerMessage.Private message) {
    listeners.tellMessage(Declared.codec(game.privateMessageCodec()).fromBytes(message.payload()));
  }

  private void reportDesync(Replica<S, I> wrong) {
    desyncs++;
    awaitingSnapshot = true;
    byte[] evidence = evidence(wrong.state);
    uplink.send(
        new ClientMessage.Desync(wrong.agreedTick, wrong.state.tick(), evidence.length).toBytes());
    for (byte[] part : Parts.cut(evidence)) {
      uplink.send(new ClientMessage.Evidence(part).toBytes());
    }
  }

  private byte[] evidence(S state) {
    try {
      byte[] bytes = game.stateCodec().toBytes(state);
      return bytes.length <= Protocol.MAX_EVIDENCE_BYTES ? bytes : new byte[0];
    } catch (RuntimeException unwritable) {
      // Rules that threw may have left a null behind. The snapshot matters more than the report.
      return new byte[0];
    }
  }
}
