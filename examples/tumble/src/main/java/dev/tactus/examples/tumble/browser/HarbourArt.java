package dev.tactus.examples.tumble.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Image;
import dev.tactus.examples.tumble.rules.Drone;
import dev.tactus.examples.tumble.rules.Harbour;
import dev.tactus.examples.tumble.rules.Pier;

/** How things look. The rules count metres upwards, and the canvas its own units downwards. */
final class HarbourArt {
  static final int METRE = 24;
  static final String NOBODY = "#66738a";

  private static final int WIDTH = Harbour.WIDTH * METRE;
  private static final int HEIGHT = Harbour.HEIGHT * METRE;
  private static final Image SKY = Image.drawn(WIDTH, HEIGHT, HarbourArt::paintSky);

  private HarbourArt() {}

  static double across(double metres) {
    return metres * METRE;
  }

  static double down(double metres) {
    return HEIGHT - metres * METRE;
  }

  static void sky(Canvas canvas) {
    canvas.image(SKY, 0, 0, WIDTH, HEIGHT);
  }

  private static void paintSky(Canvas canvas) {
    for (int y = 0; y < HEIGHT; y += 2) {
      int hue = 222 + 70 * y * y / (HEIGHT * HEIGHT);
      canvas.rect(0, y, WIDTH, 2, "hsl(" + hue + " 42% " + (130 + 220 * y / HEIGHT) + "e-1%)");
    }
    canvas.circle(WIDTH * 0.8, HEIGHT * 0.16, 26, "#fdf3d0");
    for (int x = 0; x < WIDTH; x += 36) {
      int height = 60 + x * x / 36 % 83;
      canvas.rect(x, HEIGHT - height, 33, height, "#1c1d3c66");
    }
  }

  static void water(Canvas canvas, double seconds) {
    int crests = Harbour.WIDTH * 2;
    double[] outline = new double[2 * (crests + 3)];
    for (int at = 0; at <= crests; at++) {
      outline[2 * at] = across(at / 2.0);
      outline[2 * at + 1] = down(0.9) + 2.5 * Math.sin(at * 0.7 + 2 * seconds);
    }
    System.arraycopy(new double[] {WIDTH, HEIGHT, 0, HEIGHT}, 0, outline, 2 * (crests + 1), 4);
    canvas.polygon("#1e6a9cdd", outline);
  }

  static void pier(Canvas canvas, Pier pier, String color) {
    double left = across(pier.x() - pier.width / 2);
    canvas.rect(left, down(Pier.TOP), across(pier.width), across(Pier.TOP), "#262b3d");
    canvas.rect(left, down(Pier.TOP), across(pier.width), 6, color);
  }

  /** Draws a crate around the origin. */
  static void crate(Canvas canvas, String color) {
    double half = METRE / 2.0;
    canvas.roundRect(-half, -half, METRE, METRE, 2, "#4a2f17");
    canvas.rect(2 - half, 2 - half, METRE - 4, METRE - 4, color);
    canvas.line(3 - half, 3 - half, half - 3, half - 3, 2, "#00000030");
    canvas.line(3 - half, half - 3, half - 3, 3 - half, 2, "#00000030");
  }

  /** Draws a drone around the origin. */
  static void drone(Canvas canvas, String color, double seconds) {
    double radius = across(Drone.RADIUS);
    double blade = 9 * Math.abs(Math.cos(seconds * 40)) + 2;
    canvas.line(-radius - 5, -7, radius + 5, -7, 3, "#cbd5e1");
    canvas.line(-radius - 5 - blade, -12, -radius - 5 + blade, -12, 2, "#f1f5f9");
    canvas.line(radius + 5 - blade, -12, radius + 5 + blade, -12, 2, "#f1f5f9");
    canvas.circle(0, 0, radius, color);
    canvas.roundRect(-8, -5, 16, 7, 3.5, "#0f172a");
  }

  static void magnet(Canvas canvas, double x, double y, String color) {
    double width = across(Drone.MAGNET_WIDTH);
    double height = across(Drone.MAGNET_HEIGHT);
    canvas.roundRect(x - width / 2, y - height / 2, width, height, 2, color);
  }
}
