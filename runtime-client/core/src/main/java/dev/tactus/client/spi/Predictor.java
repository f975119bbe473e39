package dev.tactus.client.spi;

import dev.tactus.core.spi.Stepper;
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
  private final RollbackBudget budget;
  private final OthersDelay othersDelay;
  private double pastTime;
  private boolean replaced = true;
  private boolean wrong;

  /** How far into {@link #pending} this run of the prediction has come. */
  private int cursor;

  Predictor(Game<S, I> game, List<Pending<I>> pending, Listeners<S> listeners) {
    super(game);
    budget = new RollbackBudget(ticksPerSecond);
    othersDelay = new OthersDelay(ticksPerSecond);
    this.pending = pending;
    effects = new EffectLedger<>(listeners);
    Header.of(current).effects = effects::predicted;
    Header.of(current).viewers = seats;
  }

  @Override
  void reset(int tick) {
    replaced = true;
    effects.forgetThrough(tick);
  }

  @Override
  void confirmed(TickFrame<I> frame) {
    // What the rules left out stands still until the prediction is redone.
    wrong |= Header.of(current).partial;
    for (int at = 0; at < frame.events().size(); at++) {
      if (!(frame.events().get(at) instanceof TickEvent.FromPlayer<I> input)) {
        wrong = true;
      } else if (!seats.contains(input.event().sender())) {
        wrong = true;
        othersDelay.heardOf(frame.tick());
      }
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
    pastTime = othersDelay.timeAt(arrivalTime, roundTripMillis);
    double wanted = arrivalTime - budget.delayTicks(arrivalTime);
    corrected = false;
    if (mustWaitFor(confirmed) && !Double.isNaN(arrivalTime)) {
      budget.standBack(arrivalTime - time);
      return;
    }
    corrected = wrong || (replaced && hasShown);
    long startNanos = corrected ? stopwatch.getAsLong() : 0;
    int steps = 0;
    int target = target(confirmed, wanted);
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
      steps = runTo(target, confirmed.tick() + 1);
    } catch (RuntimeException thrown) {
      // Only a guess went wrong: the server will refuse the input, or never reach this state.
      startFrom(confirmed);
      wrong = true;
    }
    if (corrected && !Double.isNaN(arrivalTime)) {
      budget.rolledBack(
          confirmed.tick(), arrivalTime, steps, (stopwatch.getAsLong() - startNanos) / 1e6);
    }
    effects.predictedThrough(current.tick());
    standAt(wanted);
  }

  /**
   * Returns whether a rollback would take so long that the picture had better stand still until the
   * server has come nearer. Otherwise, after a stall, each frame that catches up would cost one.
   */
  private boolean mustWaitFor(S confirmed) {
    return wrong
        && !replaced
        && !Stepper.isAsleep(confirmed)
        && budget.isFarExceededBy(current.tick() - confirmed.tick());
  }

  @Override
  public double pastTime() {
    double drawnTime = super.pastTime();
    return pastTime < drawnTime ? pastTime : drawnTime;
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
    Header.of(current).partial = false;
    replaced = false;
    wrong = false;
  }

  /** Returns how many steps it took. */
  private int runTo(int target, int firstOpenTick) {
    int steps = 0;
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
      steps++;
    }
    return steps;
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
    PlayerId sender = submission.companion == null ? me : submission.companion;
    if (input == null
        || sender == null
        || (submission.companion != null && current.player(sender) == null)) {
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
