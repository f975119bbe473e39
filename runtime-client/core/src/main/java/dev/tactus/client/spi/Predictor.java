package dev.tactus.client.spi;

import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.spi.Header;
import java.util.List;

/** Runs ahead of the server with the player's own inputs, and rolls back when it guessed wrong. */
final class Predictor<S extends GameState, I> extends Presenter<S, I> {
  private final List<Pending<I>> pending;
  private final EffectLedger<S> effects;
  private boolean replaced = true;
  private boolean wrong;

  /** How far into {@link #pending} this run of the prediction has come. */
  private int cursor;

  Predictor(Game<S, I> game, List<Pending<I>> pending, Listeners<S> listeners) {
    super(game);
    this.pending = pending;
    effects = new EffectLedger<>(listeners);
    Header.of(current).effects = effects::predicted;
  }

  @Override
  void reset(int tick) {
    replaced = true;
    effects.forgetThrough(tick);
  }

  @Override
  void confirmed(TickFrame<I> frame) {
    for (int at = 0; at < frame.events().size(); at++) {
      wrong |=
          !(frame.events().get(at) instanceof TickEvent.FromPlayer<I> input
              && input.event().sender().equals(me));
    }
    for (int at = 0; at < pending.size(); at++) {
      int predictedTick = pending.get(at).predictedTick;
      wrong |= predictedTick != 0 && predictedTick <= frame.tick();
    }
    effects.confirmedThrough(frame.tick());
  }

  @Override
  void confirmedEffect(Effect effect, int tick) {
    effects.confirmed(effect, tick);
  }

  @Override
  void settled(Pending<I> submission, int tick) {
    wrong |= submission.predictedTick != tick;
    submission.predictedTick = 0;
  }

  @Override
  void submitted(Pending<I> submission) {
    wrong |= submission.input != null && submission.askedTick <= current.tick();
  }

  @Override
  void show(S confirmed, double arrivalTime, int roundTripMillis) {
    int target = target(confirmed, arrivalTime);
    if (replaced) {
      startFrom(confirmed);
    } else if (target == confirmed.tick() && target > current.tick()) {
      codec.copyInto(current, previous);
    }
    boolean rewinding = replaced || wrong || current.tick() < confirmed.tick();
    if (rewinding || target < current.tick()) {
      rollbacks += wrong && current.tick() >= confirmed.tick() ? 1 : 0;
      rewind(confirmed);
    }
    try {
      runTo(target, confirmed.tick() + 1);
    } catch (RuntimeException thrown) {
      // Only a guess went wrong: the server will refuse the input, or never reach this state.
      startFrom(confirmed);
      wrong = true;
    }
    effects.predictedThrough(current.tick());
    standAt(arrivalTime);
  }

  /** Returns the tick to show: at most a second of steps past the confirmed state. */
  private int target(S confirmed, double arrivalTime) {
    if (Double.isNaN(arrivalTime)) {
      return replaced ? confirmed.tick() : Math.max(confirmed.tick(), current.tick());
    }
    cursor = 0;
    int firstStep =
        Math.min(Header.of(confirmed).nextUpdateTick(), nextInputTick(confirmed.tick() + 1));
    double furthest = firstStep - 1.0 + ticksPerSecond;
    return Math.max(confirmed.tick(), (int) Math.min(arrivalTime, furthest));
  }

  private void rewind(S confirmed) {
    codec.copyInto(confirmed, current);
    for (int at = 0; at < pending.size(); at++) {
      pending.get(at).predictedTick = 0;
    }
    effects.rewound();
    replaced = false;
    wrong = false;
  }

  private void runTo(int target, int firstOpenTick) {
    cursor = 0;
    while (nextInputTick(firstOpenTick) <= current.tick()) {
      cursor++;
    }
    while (current.tick() < target) {
      int nextBusyTick =
          Math.min(Header.of(current).nextUpdateTick(), nextInputTick(firstOpenTick));
      int tick = Math.min(target, nextBusyTick);
      if (tick == target) {
        // Nothing happens in the ticks before it.
        Header.of(current).tick = tick - 1;
        codec.copyInto(current, previous);
      }
      stepper.beginTick(current, tick);
      while (nextInputTick(firstOpenTick) <= tick) {
        predict(pending.get(cursor++), tick);
      }
      stepper.endTick(current);
    }
  }

  /** Moves the cursor to the next input, and returns the tick that the server should give it. */
  private int nextInputTick(int firstOpenTick) {
    while (cursor < pending.size()
        && (pending.get(cursor).input == null || pending.get(cursor).arrived)) {
      cursor++;
    }
    return cursor < pending.size()
        ? Math.max(pending.get(cursor).askedTick, firstOpenTick)
        : Header.NEVER;
  }

  private void predict(Pending<I> submission, int tick) {
    I input = submission.input;
    PlayerId sender = me;
    if (input == null || sender == null) {
      return;
    }
    if (submission.event == null || submission.event.tick() != tick) {
      submission.event = new Event<>(tick, sender, input);
    }
    try {
      stepper.validate(current, submission.event);
    } catch (InvalidEvent refused) {
      // Matches no outcome, so the prediction is redone when the server has ruled or moved on.
      submission.predictedTick = -1;
      return;
    }
    stepper.handle(current, submission.event);
    submission.predictedTick = tick;
  }
}
