package dev.tactus.examples.legions.rules;

import static dev.tactus.examples.legions.rules.Province.SIZE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;

/** A* over the map. Its arrays are large and each search starts afresh, so it is scratch memory. */
final class Pathfinder {
  private static final int STRAIGHT = 10;
  private static final int DIAGONAL = 14;

  // Guessing more than grass costs gives slightly longer ways, from a far smaller search.
  private static final int GUESSED_EFFORT = 6;

  private record Step(int square, int cost, int guess) implements Comparable<Step> {
    @Override
    public int compareTo(Step other) {
      return Integer.compare(guess, other.guess);
    }
  }

  private final int[] costs = new int[SIZE * SIZE];
  private final int[] cameFrom = new int[SIZE * SIZE];
  private final boolean[] settled = new boolean[SIZE * SIZE];
  private final PriorityQueue<Step> frontier = new PriorityQueue<>();

  /** Returns the corners of a way between two open squares, or none if there is no way. */
  List<Spot> find(Spot from, Spot to) {
    int start = from.y() * SIZE + from.x();
    int goal = to.y() * SIZE + to.x();
    Arrays.fill(costs, Integer.MAX_VALUE);
    Arrays.fill(settled, false);
    frontier.clear();
    frontier.add(new Step(start, 0, 0));
    while (!frontier.isEmpty()) {
      Step step = frontier.remove();
      if (step.square == goal) {
        return corners(start, goal);
      } else if (!settled[step.square]) {
        settled[step.square] = true;
        expand(step, to);
      }
    }
    return List.of();
  }

  private void expand(Step step, Spot to) {
    int fromX = step.square % SIZE;
    int fromY = step.square / SIZE;
    Province map = Province.MAP;
    for (int y = fromY - 1; y <= fromY + 1; y++) {
      for (int x = fromX - 1; x <= fromX + 1; x++) {
        int square = y * SIZE + x;
        if (map.isOpen(x, y) && !settled[square] && map.isOpen(x, fromY) && map.isOpen(fromX, y)) {
          int cost = step.cost + length(x - fromX, y - fromY) * map.land(x, y).effort;
          if (cost < costs[square]) {
            costs[square] = cost;
            cameFrom[square] = step.square;
            int rest = length(to.x() - x, to.y() - y) * GUESSED_EFFORT;
            frontier.add(new Step(square, cost, cost + rest));
          }
        }
      }
    }
  }

  private static int length(int dx, int dy) {
    int shorter = Math.min(Math.abs(dx), Math.abs(dy));
    int longer = Math.max(Math.abs(dx), Math.abs(dy));
    return shorter * DIAGONAL + (longer - shorter) * STRAIGHT;
  }

  private List<Spot> corners(int start, int goal) {
    var corners = new ArrayList<Spot>();
    int heading = 0;
    for (int square = goal; square != start; square = cameFrom[square]) {
      if (square - cameFrom[square] != heading) {
        heading = square - cameFrom[square];
        corners.add(new Spot(square % SIZE, square / SIZE));
      }
    }
    Collections.reverse(corners);
    return corners;
  }
}
