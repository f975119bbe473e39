package dev.tactus.examples.tanks.browser;

import static dev.tactus.examples.tanks.rules.Square.SIZE_PIXELS;

import dev.tactus.browser.Canvas;
import dev.tactus.examples.tanks.rules.Ground;
import dev.tactus.examples.tanks.rules.Shot;
import dev.tactus.examples.tanks.rules.Side;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.rules.Tank;
import dev.tactus.examples.tanks.rules.Terrain;

/** The pictures of tanks. */
final class Art {
  private static final double HALF = SIZE_PIXELS / 2.0;

  private Art() {}

  static String color(Side side) {
    return side == Side.WEST ? "#f0623f" : "#3f8cf0";
  }

  static void terrain(Canvas canvas, Terrain terrain, double seconds) {
    canvas.fill("#8fbf62");
    for (int index = 0; index < Square.COUNT; index++) {
      Square square = Square.at(index);
      canvas.at(
          square.centerX(), square.centerY(), 0, () -> ground(canvas, terrain, square, seconds));
    }
  }

  private static void ground(Canvas canvas, Terrain terrain, Square square, double seconds) {
    if ((square.column() + square.row()) % 2 == 0) {
      canvas.rect(-HALF, -HALF, SIZE_PIXELS, SIZE_PIXELS, "#87b65b");
    }
    int scatter = square.index() * square.index() * 31 + square.row();
    if (terrain.at(square) == Ground.MOUNTAIN) {
      mountain(canvas, scatter % 7 - 3);
    } else if (terrain.at(square) == Ground.WATER) {
      double drift = 2 * Math.sin(seconds * 1.5 + square.index());
      canvas.roundRect(-HALF - 1, -HALF - 1, SIZE_PIXELS + 2, SIZE_PIXELS + 2, 5, "#55a9d6");
      canvas.line(drift - 11, -7, drift - 1, -7, 1.5, "#b5e0f5");
      canvas.line(1 - drift, 7, 11 - drift, 7, 1.5, "#b5e0f5");
    } else if (scatter % 3 == 0) {
      double x = scatter % 23 - 11;
      double y = scatter % 19 - 7;
      canvas.polyline(1, "#6b9c45", x - 3, y - 3, x - 1, y, x, y - 5, x + 1, y, x + 3, y - 3);
    }
  }

  private static void mountain(Canvas canvas, double peak) {
    canvas.polygon("#00000022", -19, 16, 19, 16, 20, 19, -16, 19);
    canvas.polygon("#9a9187", -19, 16, peak, -18, 19, 16);
    canvas.polygon("#756d66", peak, -18, 19, 16, 4, 16, peak + 3, 0);
    canvas.polygon(
        "#f4f6f8", peak, -18, peak + 6, -7, peak + 2, -9, peak - 1, -5, peak - 3, -9, peak - 6, -7);
  }

  /** Draws a tank at the origin. */
  static void tank(Canvas canvas, Tank tank, double hullRadians, double gunRadians) {
    String color = color(tank.side);
    canvas.at(
        0,
        0,
        hullRadians,
        () -> {
          canvas.roundRect(-15, -13, 30, 7, 3, "#2d3138");
          canvas.roundRect(-15, 6, 30, 7, 3, "#2d3138");
          for (int x = -11; x < 13; x += 4) {
            canvas.line(x, -12, x, 12, 1, "#5b626d");
          }
          canvas.roundRect(-13, -9, 26, 18, 4, color);
          canvas.rect(-11, -5, 3, 10, "#00000033");
        });
    canvas.at(0, 0, gunRadians, () -> canvas.line(0, 0, 17, 0, 3.5, "#2d3138"));
    canvas.circle(0, 0, 7.5, "#00000055");
    canvas.circle(0, 0, 6.5, color);
    canvas.circle(-1, -1, 3, "#ffffff55");
    canvas.roundRect(-15, -20, 30, 5, 2, "#1d2129");
    for (int hit = 0; hit < tank.stamina / Tank.HIT_DAMAGE; hit++) {
      canvas.rect(-13.5 + hit * 7, -19, 6, 3, tank.stamina > Tank.HIT_DAMAGE ? "#9df07a" : "#f55");
    }
  }

  static void highlight(Canvas canvas, Square square, String color) {
    canvas.roundRect(
        square.centerX() - HALF + 2,
        square.centerY() - HALF + 2,
        SIZE_PIXELS - 4,
        SIZE_PIXELS - 4,
        6,
        color);
  }

  static void crosshair(Canvas canvas, Square square, double seconds) {
    canvas.ring(square.centerX(), square.centerY(), 16, 2, "#fff23d");
    for (int arm = 0; arm < 4; arm++) {
      canvas.at(
          square.centerX(),
          square.centerY(),
          seconds + arm * Math.PI / 2,
          () -> canvas.line(11, 0, 20, 0, 2, "#fff23d"));
    }
  }

  /** Draws a shot as its progress runs from 0 to 1: a tracer, a fireball and the damage. */
  static void shot(Canvas canvas, Shot shot, double progress) {
    double x = shot.to().centerX();
    double y = shot.to().centerY();
    double radius = (shot.destroyed() ? 36 : 18) * Math.sqrt(progress);
    canvas.faded(
        1 - 4 * progress,
        () -> canvas.line(shot.from().centerX(), shot.from().centerY(), x, y, 3, "#fff6c2"));
    canvas.faded(
        1.4 * (1 - progress),
        () -> {
          for (int puff = 0; puff < 7; puff++) {
            canvas.at(x, y, puff * 0.9, () -> canvas.circle(radius * 0.7, 0, radius / 2, "#f83"));
          }
          canvas.circle(x, y, radius * 0.7, "#ffe066");
          canvas.text("−" + Tank.HIT_DAMAGE, x, Math.max(8, y - 14 - 16 * progress), 13, "white");
        });
  }
}
