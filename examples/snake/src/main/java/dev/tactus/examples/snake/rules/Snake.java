package dev.tactus.examples.snake.rules;

import dev.tactus.engine.PlayerId;
import java.util.ArrayList;
import java.util.List;

/** A player's snake: straight stretches from its tail, through its corners, to its head. */
public final class Snake {
  public static final int WIDTH = 8;
  public static final int UNITS_PER_TICK = 3;
  public static final int START_LENGTH = 60;
  public static final int GROWTH = 10;

  public PlayerId player = new PlayerId(0);
  public boolean alive;
  public boolean wantsToSpawn = true;
  public boolean crashing;
  public int length;
  public int bestLength;
  public Heading heading = Heading.RIGHT;
  public Heading wantedHeading = Heading.RIGHT;
  public int headX;
  public int headY;
  public int tailX;
  public int tailY;
  public final List<Point> corners = new ArrayList<>();

  /** The part of {@link #length} that the tail has yet to make by standing still. */
  public int growth;

  /** Returns how many points the body has: the tail, the corners and the head. */
  public int points() {
    return corners.size() + 2;
  }

  public int x(int point) {
    return point == 0 ? tailX : point > corners.size() ? headX : corners.get(point - 1).x();
  }

  public int y(int point) {
    return point == 0 ? tailY : point > corners.size() ? headY : corners.get(point - 1).y();
  }

  /** Brings the snake to life, straight, with its head at a point. */
  public void spawn(int x, int y, Heading towards) {
    alive = true;
    wantsToSpawn = false;
    length = START_LENGTH;
    bestLength = Math.max(bestLength, length);
    growth = 0;
    heading = towards;
    wantedHeading = towards;
    headX = x;
    headY = y;
    tailX = x - towards.dx * START_LENGTH;
    tailY = y - towards.dy * START_LENGTH;
    corners.clear();
  }

  /** Turns now or, just after a corner, as soon as the snake would clear its own body. */
  void turn(Heading wanted) {
    wantedHeading = wanted;
    if (wanted.crosses(heading) && stretchLength(corners.size()) > WIDTH) {
      corners.add(new Point(headX, headY));
      heading = wanted;
    }
  }

  void glide() {
    turn(wantedHeading);
    headX += heading.dx * UNITS_PER_TICK;
    headY += heading.dy * UNITS_PER_TICK;
    int grown = Math.min(growth, UNITS_PER_TICK);
    growth -= grown;
    for (int step = grown; step < UNITS_PER_TICK; step++) {
      tailX += Integer.signum(x(1) - tailX);
      tailY += Integer.signum(y(1) - tailY);
      if (stretchLength(0) == 0) {
        corners.remove(0);
      }
    }
  }

  void grow() {
    length += GROWTH;
    growth += GROWTH;
    bestLength = Math.max(bestLength, length);
  }

  boolean isNear(int x, int y, int reach, int skippedStretches) {
    if (Math.abs(x - headX) + Math.abs(y - headY) >= length + 2 * reach) {
      return false; // No part of the body is further from the head than its length.
    }
    int fromX = tailX;
    int fromY = tailY;
    for (int point = 1; point < points() - skippedStretches; point++) {
      int toX = x(point);
      int toY = y(point);
      if (isBetween(x, fromX, toX, reach) && isBetween(y, fromY, toY, reach)) {
        return true;
      }
      fromX = toX;
      fromY = toY;
    }
    return false;
  }

  private int stretchLength(int from) {
    return Math.abs(x(from + 1) - x(from)) + Math.abs(y(from + 1) - y(from));
  }

  private static boolean isBetween(int value, int one, int other, int reach) {
    return value > Math.min(one, other) - reach && value < Math.max(one, other) + reach;
  }
}
