package dev.tactus.examples.tanks.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The map: the ground of each square, in reading order. */
public record Terrain(List<Ground> squares) {
  private static final List<Square> POSTS =
      List.of(new Square(1, 2), new Square(1, 5), new Square(10, 2), new Square(10, 5));

  /** How many tanks a match begins with. */
  public static final int TANKS = 4;

  public Terrain {
    squares = List.copyOf(squares);
  }

  /** Returns a map with no obstacle. */
  public static Terrain open() {
    return new Terrain(Collections.nCopies(Square.COUNT, Ground.PLAIN));
  }

  /** Reads rows of text in which {@code ^} is a mountain, {@code ~} water and a dot a plain. */
  public static Terrain drawn(String... rows) {
    List<Ground> squares = new ArrayList<>();
    for (char symbol : String.join("", rows).toCharArray()) {
      squares.add(symbol == '^' ? Ground.MOUNTAIN : symbol == '~' ? Ground.WATER : Ground.PLAIN);
    }
    return new Terrain(squares);
  }

  public Ground at(Square square) {
    return squares.get(square.index());
  }

  public boolean isOpen(Square square) {
    return square.isOnMap() && at(square) == Ground.PLAIN;
  }

  /**
   * Returns where the tanks begin, the western pair first: on the open square nearest to each post.
   * The list is short if the map has too few open squares.
   */
  public List<Square> starts() {
    List<Square> starts = new ArrayList<>();
    for (Square post : POSTS) {
      Square nearest = null;
      for (int index = 0; index < Square.COUNT; index++) {
        Square square = Square.at(index);
        if (isOpen(square)
            && !starts.contains(square)
            && (nearest == null || square.distanceTo(post) < nearest.distanceTo(post))) {
          nearest = square;
        }
      }
      if (nearest != null) {
        starts.add(nearest);
      }
    }
    return starts;
  }
}
