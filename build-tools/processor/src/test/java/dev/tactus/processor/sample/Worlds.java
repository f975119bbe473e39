package dev.tactus.processor.sample;

import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.engine.spi.Header;
import dev.tactus.processor.sample.World.Body;
import dev.tactus.processor.sample.World.Cell;
import dev.tactus.processor.sample.World.Item;
import dev.tactus.processor.sample.World.Team;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;

/** Random worlds. */
public final class Worlds {
  private final Random random;

  private Worlds(long seed) {
    random = new Random(seed);
  }

  public static World of(long seed) {
    return new Worlds(seed).world();
  }

  private World world() {
    var world = new World();
    Header.of(world).tick = random.nextInt(1000);
    Header.of(world).players = List.of(new Player(new PlayerId(1), text(), false, true, false));
    maybe(() -> world.finish(Result.win(new PlayerId(1))));
    few(() -> world.random().nextInt());
    few(world.weather::nextInt);
    world.flag = random.nextBoolean();
    world.tiny = (byte) random.nextInt();
    world.small = (short) random.nextInt();
    world.letter = (char) random.nextInt();
    world.big = random.nextLong();
    world.title = text();
    world.turn = team();
    maybe(() -> world.limit = random.nextInt());
    maybe(() -> world.ball = body());
    world.prize = item(3);
    world.camera.x = random.nextGaussian();
    world.grid[1][2] = random.nextInt();
    world.pixels = new byte[random.nextInt(4)];
    random.nextBytes(world.pixels);
    maybe(() -> world.slots[random.nextInt(2)] = body());
    world.walls = cells();
    few(() -> world.bodies.add(body()));
    few(() -> world.notes.add(random.nextBoolean() ? null : text()));
    few(() -> world.routes.add(new World.Route(text(), 1, cells(), new int[] {random.nextInt()})));
    few(() -> world.waiting.add(body()));
    few(
        () -> {
          var unit = new World.Unit(new PlayerId(random.nextInt(3)));
          unit.trail.addAll(cells());
          world.units.put(new PlayerId(random.nextInt(6)), unit);
        });
    world.scores = random.nextBoolean() ? new TreeMap<>() : new LinkedHashMap<>();
    few(() -> world.scores.put(text(), random.nextLong()));
    few(() -> world.drops.put(cell(), new ArrayList<>(List.of(item(1)))));
    world.visited = random.nextBoolean() ? new TreeSet<>() : new LinkedHashSet<>();
    few(() -> world.visited.add(random.nextInt(6)));
    few(() -> world.words.add(text()));
    few(() -> world.ready.add(team()));
    few(() -> world.goals.put(team(), random.nextInt()));
    return world;
  }

  private void maybe(Runnable action) {
    if (random.nextBoolean()) {
      action.run();
    }
  }

  private void few(Runnable action) {
    for (int left = random.nextInt(5); left > 0; left--) {
      action.run();
    }
  }

  private Team team() {
    return random.nextBoolean() ? Team.RED : Team.BLUE;
  }

  private String text() {
    return List.of("", "a", "b", "é", "\uD83D", "long enough").get(random.nextInt(6));
  }

  private Cell cell() {
    return new Cell(random.nextInt(3), random.nextInt(2));
  }

  private List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    few(() -> cells.add(cell()));
    return random.nextBoolean() ? cells : List.copyOf(cells);
  }

  private Body body() {
    var body = new Body();
    body.x = Double.longBitsToDouble(random.nextLong());
    body.heading = random.nextBoolean() ? Float.NaN : -0f;
    return body;
  }

  private Item item(int depth) {
    if (depth == 0 || random.nextBoolean()) {
      return random.nextBoolean() ? new World.Coin(random.nextInt()) : new World.Nothing();
    }
    var chest = new World.Chest();
    few(() -> chest.items.add(item(depth - 1)));
    return chest;
  }
}
