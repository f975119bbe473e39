package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.core.spi.wire.ServerMessage.Snapshot;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.spi.Header;

/** The confirmed state: the server's, rebuilt from its frames and checked against its hashes. */
final class Replica<S extends GameState, I> {
  final S state;
  int checkedTick;
  int checkedHash;
  int agreedTick;

  private final StateCodec<S> codec;
  private final Stepper<S, I> stepper;
  private final FrameCodec<I> frames;
  private final Listeners<S> listeners;
  private final Presenter<S, I> presenter;

  /** Reads a snapshot, and throws {@link MalformedData} unless it gives the server's hash. */
  Replica(Game<S, I> game, Snapshot snapshot, Listeners<S> listeners, Presenter<S, I> presenter) {
    this.listeners = listeners;
    this.presenter = presenter;
    codec = game.stateCodec();
    stepper = new Stepper<>(game);
    frames = new FrameCodec<>(game);
    state = codec.fromBytes(snapshot.state());
    Header.of(state).effects = this::emitted;
    if (!agrees(snapshot.hash())) {
      throw new MalformedData("A snapshot does not give its own hash");
    }
  }

  TickFrame<I> decode(byte[] message) {
    var in = new ByteReader(message);
    TickFrame<I> frame = frames.read(in, state.tick());
    in.expectEnd();
    return frame;
  }

  /** Runs {@code frame}, and returns false if this state is then known to be wrong. */
  boolean run(TickFrame<I> frame) {
    try {
      while (Header.of(state).nextUpdateTick() < frame.tick()) {
        stepper.runQuietly(state, Header.of(state).nextUpdateTick());
        listeners.tell(ClientListener::onConfirmed, state);
      }
      stepper.run(state, frame);
    } catch (RuntimeException thrown) {
      // The server ran this frame without throwing, so the states must differ.
      return false;
    }
    if (frame.hashed() && !agrees(frame.hash())) {
      return false;
    }
    presenter.confirmed(frame);
    listeners.tell(ClientListener::onConfirmed, state);
    return true;
  }

  private boolean agrees(int serverHash) {
    checkedTick = state.tick();
    checkedHash = codec.hash(state);
    agreedTick = checkedHash == serverHash ? checkedTick : agreedTick;
    return checkedHash == serverHash;
  }

  private void emitted(Effect effect, int tick) {
    presenter.confirmedEffect(effect, tick);
    listeners.tell(ClientListener::onConfirmedEffect, effect);
  }
}
