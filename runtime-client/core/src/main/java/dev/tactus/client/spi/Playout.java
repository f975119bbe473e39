package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.spi.Header;
import java.util.ArrayDeque;

/** Shows only confirmed ticks, far enough behind the server to play them at an even pace. */
final class Playout<S extends GameState, I> extends Presenter<S, I> {
  /** Covers the quiet ticks that the server holds back, and its store. */
  private static final double BUFFER_MILLIS = 150;

  private static final int MAX_SECONDS_BEHIND = 5;

  private final ArrayDeque<TickFrame<I>> unshown = new ArrayDeque<>();
  private final Slew delay = new Slew();
  private boolean replaced = true;

  Playout(Game<S, I> game, Listeners<S> listeners) {
    super(game);
    Header.of(current).effects = (effect, tick) -> listeners.tell(ClientListener::onEffect, effect);
  }

  @Override
  void reset(int tick) {
    replaced = true;
    unshown.clear();
  }

  @Override
  void confirmed(TickFrame<I> frame) {
    unshown.add(frame);
    if (unshown.size() > MAX_SECONDS_BEHIND * ticksPerSecond) {
      // Nobody is drawing.
      reset(frame.tick());
    }
  }

  @Override
  void confirmedEffect(Effect effect, int tick) {
    // It is delivered when its tick is shown.
  }

  @Override
  void show(S confirmed, double arrivalTime, int roundTripMillis) {
    corrected = replaced && hasShown;
    if (replaced) {
      replaced = false;
      unshown.clear();
      startFrom(confirmed);
    }
    double neededTicks = (roundTripMillis + BUFFER_MILLIS) * ticksPerSecond / 1_000;
    double wanted = arrivalTime - delay.follow(neededTicks, arrivalTime);
    int target = Double.isNaN(wanted) ? confirmed.tick() : Math.min(confirmed.tick(), (int) wanted);
    if (target > current.tick()) {
      runTo(target - 1);
      codec.copyInto(current, previous);
      runTo(target);
    }
    standAt(wanted);
  }

  private void runTo(int tick) {
    while (!unshown.isEmpty() && unshown.getFirst().tick() <= tick) {
      stepper.run(current, unshown.removeFirst());
    }
    stepper.runQuietly(current, tick);
  }
}
