package dev.tactus.examples.legions.rules;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that crosses the map: a soldier, or a cohort's banner. Places are in squares. */
public abstract class Marcher {
  public double x;
  public double y;

  /** Where it waits to be shown the way to. */
  @Nullable Spot awaitsWayTo;

  private final Deque<Spot> way = new ArrayDeque<>();

  public final double distanceTo(double otherX, double otherY) {
    double dx = otherX - x;
    double dy = otherY - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** Returns the corners that it has yet to pass. */
  public final Collection<Spot> way() {
    return way;
  }

  final void follow(List<Spot> corners) {
    way.clear();
    way.addAll(corners);
    awaitsWayTo = null;
  }

  /** Takes a step along its way, and returns whether it had one. */
  final boolean advance(double speed) {
    Spot next = way.peek();
    if (next == null) {
      return false;
    }
    stepTowards(next.middleX(), next.middleY(), speed);
    if (distanceTo(next.middleX(), next.middleY()) < 0.5) {
      way.remove();
    }
    return true;
  }

  /** Takes a step, and returns whether the ground allowed all of it. */
  final boolean stepTowards(double goalX, double goalY, double speed) {
    double distance = distanceTo(goalX, goalY);
    double step = speed * Province.MAP.land(x, y).pace();
    double share = distance > step ? step / distance : 1;
    return slide((goalX - x) * share, (goalY - y) * share);
  }

  /** Moves, along an obstacle if there is one, and returns whether there was none. */
  final boolean slide(double dx, double dy) {
    boolean across = Province.MAP.isOpen(x + dx, y);
    x += across ? dx : 0;
    boolean down = Province.MAP.isOpen(x, y + dy);
    y += down ? dy : 0;
    return across && down;
  }
}
