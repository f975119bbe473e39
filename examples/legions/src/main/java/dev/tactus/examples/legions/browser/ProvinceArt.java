package dev.tactus.examples.legions.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Image;
import dev.tactus.examples.legions.rules.Army;
import dev.tactus.examples.legions.rules.Fort;
import dev.tactus.examples.legions.rules.Land;
import dev.tactus.examples.legions.rules.Province;
import org.jspecify.annotations.Nullable;

/** How the map and its forts look. */
final class ProvinceArt {
  /** The side of a square in the canvas's units, when the whole map shows. */
  static final int SQUARE = 3;

  static final int SIDE = Province.SIZE * SQUARE;

  private static final int PIXELS = 4;
  private static final Image MAP =
      Image.drawn(Province.SIZE * PIXELS, Province.SIZE * PIXELS, ProvinceArt::paintMap);

  private ProvinceArt() {}

  static String colorOf(@Nullable Army army) {
    return army == null ? "#d6d3c9" : army.side == 0 ? "#ff6b5e" : "#6cc4ff";
  }

  static void map(Canvas canvas) {
    canvas.image(MAP, 0, 0, SIDE, SIDE);
  }

  private static void paintMap(Canvas canvas) {
    for (int y = 0; y < Province.SIZE; y++) {
      int from = 0;
      for (int x = 1; x <= Province.SIZE; x++) {
        Land land = Province.MAP.land(from, y);
        if (x == Province.SIZE || Province.MAP.land(x, y) != land) {
          canvas.rect(from * PIXELS, y * PIXELS, (x - from) * PIXELS, PIXELS, colorOf(land));
          from = x;
        }
      }
    }
    for (int y = 0; y < Province.SIZE; y += 3) {
      for (int x = y % 2; x < Province.SIZE; x += 3) {
        paintDetail(canvas, x, y + x * x % 7 % 2);
      }
    }
  }

  private static void paintDetail(Canvas canvas, int x, int y) {
    double left = x * PIXELS;
    double top = y * PIXELS;
    if (Province.MAP.land(x, y) == Land.FOREST) {
      canvas.circle(left + 2, top + 2, 4.5, "#1d3a24");
    } else if (Province.MAP.land(x, y) == Land.ROCK) {
      canvas.polygon("#62625f", left - 3, top + 5, left + 2, top - 4, left + 7, top + 5);
    }
  }

  private static String colorOf(Land land) {
    return switch (land) {
      case ROAD -> "#7d7050";
      case GRASS -> "#42583a";
      case FOREST -> "#2b482e";
      case ROCK -> "#3d3d3d";
      case WATER -> "#1f4468";
    };
  }

  static void fort(Canvas canvas, Fort fort) {
    double x = fort.spot.middleX() * SQUARE;
    double y = fort.spot.middleY() * SQUARE;
    String color = colorOf(fort.holder);
    canvas.circle(x, y, Fort.RADIUS * SQUARE, color + "22");
    canvas.ring(x, y, Fort.RADIUS * SQUARE, 1, color);
    if (fort.besieger != null) {
      double radius = (double) Fort.RADIUS * SQUARE * fort.siegeSeconds / Fort.SIEGE_SECONDS;
      canvas.circle(x, y, radius, colorOf(fort.besieger) + "44");
    }
    canvas.rect(x - 6, y - 3, 12, 9, color);
    for (int merlon = -1; merlon <= 1; merlon++) {
      canvas.rect(x - 1.5 + 4.5 * merlon, y - 6, 3, 4, color);
    }
    canvas.rect(x - 1.5, y + 1, 3, 5, "#222");
  }
}
