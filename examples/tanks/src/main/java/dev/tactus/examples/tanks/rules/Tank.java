package dev.tactus.examples.tanks.rules;

import java.util.ArrayList;
import java.util.List;

/** A tank. An order changes its square at once; its body then turns and glides to catch up. */
public final class Tank {
  public static final int FULL_STAMINA = 2_000;
  public static final int HIT_DAMAGE = 500;
  public static final int STEPS_A_TURN = 2;
  public static final int RANGE_SQUARES = 2;

  private static final int TURN_DEGREES_A_TICK = 15;
  private static final int GLIDE_PIXELS_A_TICK = 4;

  public final int id;
  public final Side side;
  public Square square;
  public int stamina = FULL_STAMINA;
  public int stepsLeft;
  public boolean loaded;

  public int x;
  public int y;

  /** Clockwise from east, from 0 to 359. */
  public int headingDegrees;

  /** The squares that the body has yet to reach. */
  final List<Square> path = new ArrayList<>();

  Tank(int id, Side side, Square square) {
    this.id = id;
    this.side = side;
    this.square = square;
    headingDegrees = side == Side.WEST ? 0 : 180;
    arrive();
  }

  public boolean isMoving() {
    return !path.isEmpty();
  }

  public boolean canHit(Tank other) {
    return loaded && other.side != side && square.distanceTo(other.square) <= RANGE_SQUARES;
  }

  void glide() {
    Square next = path.get(0);
    int dx = Integer.signum(next.centerX() - x);
    int dy = Integer.signum(next.centerY() - y);
    int wantedDegrees = dx != 0 ? 90 - 90 * dx : 180 - 90 * dy;
    int turnDegrees = Math.floorMod(wantedDegrees - headingDegrees + 180, 360) - 180;
    if (turnDegrees != 0) {
      headingDegrees =
          Math.floorMod(headingDegrees + Integer.signum(turnDegrees) * TURN_DEGREES_A_TICK, 360);
      return;
    }
    x += dx * GLIDE_PIXELS_A_TICK;
    y += dy * GLIDE_PIXELS_A_TICK;
    if (x == next.centerX() && y == next.centerY()) {
      path.remove(0);
    }
  }

  void arrive() {
    path.clear();
    x = square.centerX();
    y = square.centerY();
  }
}
