package dev.tactus.endtoend.scripts;

import dev.tactus.browser.GamePage;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Setup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two games in which 2,000 entities all move in every tick. An input adds a map to the state. */
final class Swarms {
  static final int ENTITIES = 2_000;
  static final int TILES = 1 << 16;
  static final int RATE = 30;

  record LayMap() {}

  static class Body {
    int id;
    double x;
    double y;
    double dx;
    double dy;
    int health = 100;

    void place(int number) {
      id = number;
      x = number % 640;
      y = number % 480;
      dx = 1 + number % 7 / 8.0;
      dy = 1 + number % 5 / 8.0;
    }

    void move() {
      x = (x + dx) % 640;
      y = (y + dy) % 480;
    }
  }

  static final class Ant extends Body {}

  static final class Wolf extends Body {
    @Nullable Wolf leader;
  }

  /** A tree. */
  static final class Hill extends GameState {
    final List<Ant> entities = new ArrayList<>();
    int[] tiles = {};
  }

  /** A graph, since its entities refer to each other. */
  static final class Pack extends GameState {
    final List<Wolf> entities = new ArrayList<>();
    int[] tiles = {};
  }

  static final class Tree implements Engine<Hill, LayMap> {
    static final Game<Hill, LayMap> GAME =
        Game.builder("tree", Hill.class, LayMap.class)
            .engine(new Tree())
            .ticksPerSecond(RATE)
            .players(1, 2)
            .build();

    public static void main(String[] args) {
      GamePage.of(GAME, () -> (scene, canvas) -> {}).start();
    }

    @Override
    public void setUp(Hill hill, Setup setup) {
      for (int number = 0; number < ENTITIES; number++) {
        var ant = new Ant();
        ant.place(number);
        hill.entities.add(ant);
      }
    }

    @Override
    public void handle(Hill hill, Event<LayMap> event) {
      hill.tiles = new int[TILES];
    }

    @Override
    public void update(Hill hill) {
      hill.entities.forEach(Ant::move);
    }
  }

  static final class Graph implements Engine<Pack, LayMap> {
    static final Game<Pack, LayMap> GAME =
        Game.builder("graph", Pack.class, LayMap.class)
            .engine(new Graph())
            .ticksPerSecond(RATE)
            .players(1, 2)
            .build();

    public static void main(String[] args) {
      GamePage.of(GAME, () -> (scene, canvas) -> {}).start();
    }

    @Override
    public void setUp(Pack pack, Setup setup) {
      for (int number = 0; number < ENTITIES; number++) {
        var wolf = new Wolf();
        wolf.place(number);
        pack.entities.add(wolf);
        wolf.leader = pack.entities.get(number / 20);
      }
    }

    @Override
    public void handle(Pack pack, Event<LayMap> event) {
      pack.tiles = new int[TILES];
    }

    @Override
    public void update(Pack pack) {
      pack.entities.forEach(Wolf::move);
    }
  }

  private Swarms() {}
}
