package dev.tactus.examples.orbit.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.engine.Position;
import dev.tactus.examples.orbit.rules.Ape;
import dev.tactus.examples.orbit.rules.Beam;
import dev.tactus.examples.orbit.rules.Blast;
import dev.tactus.examples.orbit.rules.Planet;
import dev.tactus.examples.orbit.rules.Space;

/** The pictures of orbit. */
final class Art {
  static final String BANANA = "#ffe14d";

  private static final int STARS = 90;
  private static final int[] PLANET_HUES = {150, 20, 275, 200};
  private static final String FUR = "#7a5136";
  private static final String SKIN = "#f0c9a0";

  private Art() {}

  static void sky(Canvas canvas, double seconds) {
    canvas.fill("#0d1130");
    for (int star = 1; star <= STARS; star++) {
      double x = star * star * 7919 % Space.WIDTH;
      double y = star * star * star * 31 % 541;
      canvas.circle(x, y, 0.9 + 0.4 * Math.sin(seconds + star), "#c9d4ffaa");
    }
  }

  static void planet(Canvas canvas, Planet planet, int index) {
    String hue = "hsl(" + PLANET_HUES[index % PLANET_HUES.length];
    canvas.circle(planet.x, planet.y, planet.radius + 16, hue + " 70% 60% / 6%)");
    canvas.circle(planet.x, planet.y, planet.radius + 7, hue + " 70% 60% / 9%)");
    // Layers of rock, which the craters lay bare.
    canvas.polygon(hue + " 55% 60%)", outline(planet, 1));
    canvas.polygon(hue + " 42% 46%)", outline(planet, 0.9));
    canvas.polygon(hue + " 38% 37%)", outline(planet, 0.68));
    canvas.circle(planet.x, planet.y, planet.radius * Planet.CORE, hue + " 30% 26%)");
  }

  private static double[] outline(Planet planet, double share) {
    double[] points = new double[2 * Planet.SPOKES];
    for (int spoke = 0; spoke < Planet.SPOKES; spoke++) {
      double height = Math.min(planet.heights[spoke], planet.radius * share);
      points[2 * spoke] = planet.x + height * Math.cos(spoke * Planet.SPOKE_RADIANS);
      points[2 * spoke + 1] = planet.y + height * Math.sin(spoke * Planet.SPOKE_RADIANS);
    }
    return points;
  }

  /** Draws an upright ape at the origin, in a shirt of its player's colour. */
  static void ape(Canvas canvas, String color, double stride, boolean armed) {
    canvas.line(-3, 5, -4 + stride, Ape.RADIUS - 1, 4, FUR);
    canvas.line(3, 5, 4 - stride, Ape.RADIUS - 1, 4, FUR);
    canvas.polyline(3.5, FUR, -5, -1, -10, 3, -10 - stride, 8);
    canvas.polyline(3.5, FUR, 5, -1, 11, armed ? -3 : 3, 11, armed ? -9 : 8);
    canvas.roundRect(-6.5, -4, 13, 12, 5, color);
    canvas.circle(-7, -9, 2.5, SKIN);
    canvas.circle(7, -9, 2.5, SKIN);
    canvas.circle(0, -9, 7, FUR);
    canvas.roundRect(-5, -12.5, 10, 6, 3, SKIN);
    canvas.roundRect(-4, -9, 8, 6, 3, SKIN);
    canvas.circle(-2.2, -9.7, 1.1, "#222");
    canvas.circle(2.2, -9.7, 1.1, "#222");
    canvas.polyline(0.8, FUR, -2, -6, 0, -5, 2, -6);
    if (armed) {
      canvas.at(13, -12, -0.9, () -> banana(canvas));
    }
  }

  static void banana(Canvas canvas) {
    canvas.polygon(BANANA, -7, -3, -3, -0.5, 3, -0.5, 7, -3, 6, 1, 2, 4, -2, 4, -6, 1);
    canvas.circle(7, -3, 1, FUR);
  }

  /** Draws a zap as its progress runs from 0 to 1. */
  static void beam(Canvas canvas, Beam beam, double progress) {
    Position from = beam.from();
    Position to = beam.to();
    canvas.faded(
        1 - progress,
        () -> {
          canvas.line(from.x(), from.y(), to.x(), to.y(), 2, "#9fe8ff");
          canvas.circle(to.x(), to.y(), beam.hit() ? 10 : 3, "#9fe8ff");
        });
  }

  /** Draws an explosion as its progress runs from 0 to 1. */
  static void blast(Canvas canvas, Blast blast, double progress) {
    double radius = Blast.RADIUS * (0.5 + Math.sqrt(progress)) * (blast.hits() > 0 ? 1.5 : 1);
    canvas.faded(
        1 - progress,
        () -> {
          canvas.circle(blast.x(), blast.y(), radius, "#ff8a3d");
          canvas.circle(blast.x(), blast.y(), radius * 0.65, "#fff3b0");
          for (int spark = 0; spark < 9; spark++) {
            canvas.at(
                blast.x(),
                blast.y(),
                spark * 0.7 + blast.x(),
                () -> canvas.circle(radius * (1 + progress), 0, 2, BANANA));
          }
          if (blast.hits() > 0) {
            canvas.text("Hit!", blast.x(), blast.y() - radius - 8, 20, "white");
          }
        });
  }
}
