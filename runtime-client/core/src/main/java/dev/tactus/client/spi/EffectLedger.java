package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Delivers each effect once, however often its tick is run, and cancels those that prove wrong. */
final class EffectLedger<S extends GameState> {
  /** An input that lands a little late moves its effects, which are the same ones all the same. */
  private static final int TOLERANCE_TICKS = 3;

  private static final class Shown {
    final Effect effect;
    int tick;
    boolean stillPredicted = true;

    Shown(Effect effect, int tick) {
      this.effect = effect;
      this.tick = tick;
    }
  }

  private final Listeners<S> listeners;
  private final List<Shown> unconfirmed = new ArrayList<>();

  EffectLedger(Listeners<S> listeners) {
    this.listeners = listeners;
  }

  void rewound() {
    for (int at = 0; at < unconfirmed.size(); at++) {
      unconfirmed.get(at).stillPredicted = false;
    }
  }

  void predicted(Effect effect, int tick) {
    Shown shown = find(effect, tick, /* unclaimedOnly= */ true);
    if (shown == null) {
      unconfirmed.add(new Shown(effect, tick));
      listeners.tell(ClientListener::onEffect, effect);
    } else {
      shown.tick = tick;
      shown.stillPredicted = true;
    }
  }

  void confirmed(Effect effect, int tick) {
    if (!unconfirmed.remove(find(effect, tick, /* unclaimedOnly= */ false))) {
      listeners.tell(ClientListener::onEffect, effect);
    }
  }

  void predictedThrough(int tick) {
    cancelThrough(tick, /* unclaimedOnly= */ true);
  }

  void confirmedThrough(int tick) {
    cancelThrough(tick, /* unclaimedOnly= */ false);
  }

  /** Lets stand what a snapshot has skipped: whether it happened cannot be known. */
  void forgetThrough(int tick) {
    unconfirmed.removeIf(shown -> shown.tick <= tick);
  }

  private void cancelThrough(int tick, boolean unclaimedOnly) {
    for (int at = 0; at < unconfirmed.size(); at++) {
      Shown shown = unconfirmed.get(at);
      if (shown.tick + TOLERANCE_TICKS <= tick && !(unclaimedOnly && shown.stillPredicted)) {
        unconfirmed.remove(at--);
        listeners.tell(ClientListener::onEffectCancelled, shown.effect);
      }
    }
  }

  private @Nullable Shown find(Effect effect, int tick, boolean unclaimedOnly) {
    for (int at = 0; at < unconfirmed.size(); at++) {
      Shown shown = unconfirmed.get(at);
      if (!(unclaimedOnly && shown.stillPredicted)
          && Math.abs(shown.tick - tick) <= TOLERANCE_TICKS
          && shown.effect.equals(effect)) {
        return shown;
      }
    }
    return null;
  }
}
