package dev.tactus.bindings;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A game whose state is no tree. */
final class Maze extends GameState {
  static final Game<Maze, Shop.Order> GAME =
      Game.builder("maze", Maze.class, Shop.Order.class).engine(new Engine<>() {}).build();

  interface Dweller {}

  enum Ghost implements Dweller {
    PALE
  }

  static final class Species {
    static final Species RAT = new Species();

    final int[] bites = {2, 3};
  }

  static final class Beast implements Dweller {
    final Species species = Species.RAT;
    final Room home;

    Beast(Room home) {
      this.home = home;
    }
  }

  static final class Room {
    final Map<String, Room> exits = new TreeMap<>(Comparator.reverseOrder());
    final List<Dweller> dwellers = new ArrayList<>();
  }

  final Room hall = new Room();
  final BitSet seen = new BitSet();
  final Object note = 7L;

  Maze() {
    var cellar = new Room();
    hall.exits.put("down", cellar);
    cellar.exits.put("up", hall);
    hall.dwellers.addAll(List.of(Ghost.PALE, new Beast(cellar)));
    seen.set(2);
  }
}
