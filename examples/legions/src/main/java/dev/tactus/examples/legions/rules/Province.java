package dev.tactus.examples.legions.rules;

import dev.tactus.engine.Assets;
import java.util.ArrayList;
import java.util.List;

/** The map. It never changes, so it is no part of the state. */
public final class Province {
  public static final int SIZE = 256;
  public static final Province MAP = new Province(Assets.text(Province.class, "province.txt"));

  private final Land[] squares = new Land[SIZE * SIZE];
  private final List<Spot> forts = new ArrayList<>();
  private final Spot[] camps = new Spot[2];

  Province(String text) {
    List<String> rows = text.stripTrailing().lines().map(String::stripTrailing).toList();
    require(rows.size() == SIZE, "has " + rows.size() + " lines, and needs " + SIZE);
    for (int y = 0; y < SIZE; y++) {
      String row = rows.get(y);
      require(row.length() == SIZE, "needs " + SIZE + " squares in line " + (y + 1));
      for (int x = 0; x < SIZE; x++) {
        squares[y * SIZE + x] = read(row.charAt(x), x, y);
      }
    }
    require(camps[0] != null && camps[1] != null, "needs the camps W and E");
    require(!forts.isEmpty(), "needs a fort, F");
  }

  private Land read(char mark, int x, int y) {
    if (mark == 'F') {
      forts.add(new Spot(x, y));
    } else if (mark == 'W' || mark == 'E') {
      camps[mark == 'W' ? 0 : 1] = new Spot(x, y);
    }
    return switch (mark) {
      case '=', 'F', 'W', 'E' -> Land.ROAD;
      case '.' -> Land.GRASS;
      case 'f' -> Land.FOREST;
      case '#' -> Land.ROCK;
      case '~' -> Land.WATER;
      default ->
          throw new IllegalArgumentException(
              "The map has the unknown mark " + mark + " in line " + (y + 1));
    };
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException("The map " + otherwise);
    }
  }

  /** Returns the land at a point. Beyond the map's edge, all is rock. */
  public Land land(double x, double y) {
    return x < 0 || y < 0 || x >= SIZE || y >= SIZE ? Land.ROCK : squares[SIZE * (int) y + (int) x];
  }

  boolean isOpen(double x, double y) {
    return land(x, y).effort > 0;
  }

  /** Returns the open square that is the fewest rings of squares away from this one. */
  Spot openNear(int x, int y) {
    for (int ring = 0; ; ring++) {
      for (int dy = -ring; dy <= ring; dy++) {
        for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
          if (isOpen(x + dx, y + dy)) {
            return new Spot(x + dx, y + dy);
          }
        }
      }
    }
  }

  List<Spot> forts() {
    return forts;
  }

  public Spot camp(int army) {
    return camps[army];
  }
}
