package dev.tactus.examples.tanks.rules;

import java.util.List;

/** A place on the map, counted from 0 at the top left. */
public record Square(int column, int row) {
  public static final int COLUMNS = 12;
  public static final int ROWS = 8;
  public static final int COUNT = COLUMNS * ROWS;
  public static final int SIZE_PIXELS = 40;

  /** Returns the square at {@code index} in reading order. */
  public static Square at(int index) {
    return new Square(index % COLUMNS, index / COLUMNS);
  }

  public int index() {
    return row * COLUMNS + column;
  }

  public boolean isOnMap() {
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
  }

  /** Counts squares across and down, so a diagonal neighbour is two away. */
  public int distanceTo(Square other) {
    return Math.abs(column - other.column) + Math.abs(row - other.row);
  }

  public int centerX() {
    return column * SIZE_PIXELS + SIZE_PIXELS / 2;
  }

  public int centerY() {
    return row * SIZE_PIXELS + SIZE_PIXELS / 2;
  }

  /** Returns the four squares beside this one, some of which may be off the map. */
  List<Square> neighbours() {
    return List.of(
        new Square(column + 1, row),
        new Square(column - 1, row),
        new Square(column, row + 1),
        new Square(column, row - 1));
  }
}
