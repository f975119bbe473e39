package dev.tactus.examples.tanks.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** The shortest ways from one square to all others, one step across or down at a time. */
public final class Routes {
  /** The steps to a square that no way leads to. */
  public static final int UNREACHABLE = Square.COUNT;

  private final int[] steps = new int[Square.COUNT];
  private final Square[] cameFrom = new Square[Square.COUNT];

  /** Finds the ways from {@code start} that enter only {@code passable} squares. */
  public Routes(Square start, Predicate<Square> passable) {
    Arrays.fill(steps, UNREACHABLE);
    steps[start.index()] = 0;
    var frontier = new ArrayDeque<Square>();
    frontier.add(start);
    while (!frontier.isEmpty()) {
      Square from = frontier.removeFirst();
      for (Square next : from.neighbours()) {
        if (next.isOnMap() && stepsTo(next) == UNREACHABLE && passable.test(next)) {
          steps[next.index()] = stepsTo(from) + 1;
          cameFrom[next.index()] = from;
          frontier.add(next);
        }
      }
    }
  }

  public int stepsTo(Square square) {
    return steps[square.index()];
  }

  /** Returns the squares entered on the way to a reachable {@code goal}, in order. */
  List<Square> pathTo(Square goal) {
    List<Square> path = new ArrayList<>();
    for (Square square = goal; stepsTo(square) > 0; square = cameFrom[square.index()]) {
      path.add(0, square);
    }
    return path;
  }
}
