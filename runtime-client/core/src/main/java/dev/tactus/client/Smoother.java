package dev.tactus.client;

import dev.tactus.engine.Position;
import java.util.HashMap;
import java.util.Map;

/**
 * Eases corrections away. What was predicted rightly is drawn just where it is, with no lag; what a
 * correction moves stays where it was drawn, and glides to its true place. A view keeps one.
 */
public final class Smoother {
  /** An entity that was not drawn for this long starts afresh. */
  private static final int FORGET_TICKS = 60;

  /** How an entity was last drawn: it stood {@code exact}ly at one place and was {@code shown}. */
  private record Drawn(
      int tick,
      double alpha,
      Position previous,
      Position current,
      Position exact,
      Position shown) {}

  private final double halfLifeTicks;
  private final double jumpDistance;
  private final Map<Object, Drawn> drawn = new HashMap<>();
  private int sweptTick;

  /**
   * Makes a smoother.
   *
   * @param halfLifeTicks the time in which an error halves; 2 suits 30 ticks a second
   * @param jumpDistance an error larger than this, such as a respawn, is not eased
   */
  public Smoother(double halfLifeTicks, double jumpDistance) {
    if (!(halfLifeTicks > 0 && jumpDistance > 0)) {
      throw new IllegalArgumentException("A smoother's half-life and distance must be above 0");
    }
    this.halfLifeTicks = halfLifeTicks;
    this.jumpDistance = jumpDistance;
  }

  /**
   * Returns where to draw an entity, in place of {@link Frame#lerp}.
   *
   * @param id names the entity from frame to frame, by {@code equals}: a number or a player, and
   *     not the state's own object, which a correction may replace
   * @param previous where it is in {@link Frame#previous}
   * @param current where it is in {@link Frame#current}
   */
  public Position at(Frame<?> frame, Object id, Position previous, Position current) {
    int tick = frame.current().tick();
    double alpha = frame.alpha();
    forgetTheUnseen(tick);
    Position exact = previous.towards(current, alpha);
    Position shown = exact;
    Drawn last = drawn.get(id);
    if (last != null && tick >= last.tick) {
      int ticks = tick - last.tick;
      Position uncorrected = exact.shifted(last.exact, last.shown);
      // Both predictions are compared at one moment, so that true motion counts as no error.
      if (ticks == 0) {
        uncorrected = uncorrected.shifted(exact, last.previous.towards(last.current, alpha));
      } else if (ticks == 1 || frame.corrected()) {
        uncorrected = uncorrected.shifted(previous, last.previous.towards(last.current, ticks));
      }
      if (exact.distanceTo(uncorrected) <= jumpDistance) {
        double passed = Math.max(0, ticks + alpha - last.alpha);
        shown = exact.towards(uncorrected, Math.pow(0.5, passed / halfLifeTicks));
      }
    }
    drawn.put(id, new Drawn(tick, alpha, previous, current, exact, shown));
    return shown;
  }

  private void forgetTheUnseen(int tick) {
    if (Math.abs(tick - sweptTick) >= FORGET_TICKS) {
      sweptTick = tick;
      drawn.values().removeIf(last -> Math.abs(tick - last.tick) >= FORGET_TICKS);
    }
  }
}
