package dev.tactus.engine.spi;

import dev.tactus.engine.Effect;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.rng.Arc4Random;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The part of a game state that Tactus owns. */
public final class Header {
  /** The wake tick of a state that only an event can wake. */
  public static final int NEVER = Integer.MAX_VALUE;

  /** The fields that are no part of the state. Any other is part of every stored room and hash. */
  public static final String UNSAVED = "effects viewers partial";

  /** Copying it is far cheaper than seeding a generator that is about to be overwritten. */
  private static final Arc4Random BLANK = new Arc4Random("");

  public int tick;
  public int wakeTick;
  public Phase phase = Phase.WAITING;
  public @Nullable Result result;

  /** Immutable and replaced whole, so that copies of a state share it. */
  public List<Player> players = List.of();

  public final Arc4Random random = new Arc4Random(BLANK);

  /** Receives each effect with its tick. Belongs to this object: never saved, copied or hashed. */
  public @Nullable ObjIntConsumer<Effect> effects;

  /** For whom this object is predicted, if it is. Belongs to this object too. */
  public @Nullable List<PlayerId> viewers;

  /** Whether rules have left something out of this prediction. Belongs to this object too. */
  public boolean partial;

  Header() {}

  public static Header of(HeaderHolder state) {
    return state.header;
  }

  public void emit(Effect effect) {
    if (effects != null) {
      effects.accept(effect, tick);
    }
  }

  /** Returns the next tick whose update runs if no event comes first, or {@link #NEVER}. */
  public int nextUpdateTick() {
    return phase == Phase.RUNNING ? Math.max(tick + 1, wakeTick) : NEVER;
  }
}
