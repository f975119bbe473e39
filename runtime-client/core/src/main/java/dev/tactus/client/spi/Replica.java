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
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The server's state, rebuilt from its frames: as far as they are confirmed, checked against its
 * hashes, and on demand as far as they have come, for prediction.
 */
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
  private final ArrayDeque<TickFrame<I>> unconfirmed = new ArrayDeque<>();

  /** Runs provisional frames. A client that draws nothing never makes it. */
  private @Nullable S ahead;

  private boolean aheadIsSound;

  /** The presenter hears of each tick from whichever of the two states runs it first. */
  private int presentedTick;

  /** Whether a state is in mid-tick, where a listener may ask for a frame. */
  private boolean running;

  /** Reads a snapshot, and throws {@link MalformedData} unless it gives the server's hash. */
  Replica(Game<S, I> game, Snapshot snapshot, Listeners<S> listeners, Presenter<S, I> presenter) {
    this.listeners = listeners;
    this.presenter = presenter;
    codec = game.stateCodec();
    stepper = new Stepper<>(game);
    frames = new FrameCodec<>(game);
    state = codec.fromBytes(snapshot.state());
    presentedTick = state.tick();
    Header.of(state).effects = this::confirmedEffect;
    if (!agrees(snapshot.hash())) {
      throw new MalformedData("A snapshot does not give its own hash");
    }
  }

  /** Reads the next frame, and keeps it until it is confirmed. */
  TickFrame<I> receive(byte[] message) {
    var in = new ByteReader(message);
    TickFrame<I> frame = frames.read(in, receivedTick());
    in.expectEnd();
    unconfirmed.add(frame);
    return frame;
  }

  int receivedTick() {
    return unconfirmed.isEmpty() ? state.tick() : unconfirmed.getLast().tick();
  }

  /** Returns the oldest frame that is not confirmed, unless it is among the {@code newest}. */
  @Nullable TickFrame<I> nextBefore(int newest) {
    return unconfirmed.size() > newest ? unconfirmed.getFirst() : null;
  }

  /** Returns the state after all the frames that have come. */
  S newest() {
    if (!running && !unconfirmed.isEmpty()) {
      running = true;
      try {
        runAhead();
      } catch (RuntimeException thrown) {
        // A desync, which is reported when the frame is confirmed.
        aheadIsSound = false;
      } finally {
        running = false;
      }
    }
    return ahead != null && aheadIsSound && ahead.tick() > state.tick() ? ahead : state;
  }

  private void runAhead() {
    S newest = ahead == null ? codec.create() : ahead;
    if (!aheadIsSound || newest.tick() < state.tick()) {
      ahead = codec.copyInto(state, newest);
      Header.of(newest).effects = this::present;
      aheadIsSound = true;
    }
    for (TickFrame<I> frame : unconfirmed) {
      if (frame.tick() > newest.tick()) {
        stepper.run(newest, frame);
        present(frame);
      }
    }
  }

  /** Runs the oldest frame, and returns false if the confirmed state is then known to be wrong. */
  boolean confirmNext() {
    TickFrame<I> frame = unconfirmed.removeFirst();
    running = true;
    try {
      while (Header.of(state).nextUpdateTick() < frame.tick()) {
        stepper.runQuietly(state, Header.of(state).nextUpdateTick());
        listeners.tell(ClientListener::onConfirmed, state);
      }
      stepper.run(state, frame);
    } catch (RuntimeException thrown) {
      // The server ran this frame without throwing, so the states must differ.
      return false;
    } finally {
      running = false;
    }
    if (frame.hashed() && !agrees(frame.hash())) {
      return false;
    }
    present(frame);
    listeners.tell(ClientListener::onConfirmed, state);
    return true;
  }

  private boolean agrees(int serverHash) {
    checkedTick = state.tick();
    checkedHash = codec.hash(state);
    agreedTick = checkedHash == serverHash ? checkedTick : agreedTick;
    return checkedHash == serverHash;
  }

  private void present(TickFrame<I> frame) {
    if (frame.tick() > presentedTick) {
      presentedTick = frame.tick();
      presenter.confirmed(frame);
    }
  }

  private void present(Effect effect, int tick) {
    if (tick > presentedTick) {
      presenter.confirmedEffect(effect, tick);
    }
  }

  private void confirmedEffect(Effect effect, int tick) {
    present(effect, tick);
    listeners.tell(ClientListener::onConfirmedEffect, effect);
  }
}
