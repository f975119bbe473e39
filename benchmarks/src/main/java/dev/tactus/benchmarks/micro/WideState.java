package dev.tactus.benchmarks.micro;

import dev.tactus.engine.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** States unlike the arena's. Each {@link Form} fills some of the fields. */
@State
public final class WideState {
  static final List<Class<?>> TYPES =
      List.of(
          WideState.class,
          Unit.class,
          Coin.class,
          Note.class,
          Trap.class,
          ArrayList.class,
          ArrayDeque.class,
          LinkedHashMap.class,
          LinkedHashSet.class,
          TreeMap.class,
          int[].class,
          double[].class,
          byte[].class);

  /** What a state is mostly made of. */
  public enum Form {
    ENTITIES,
    MAPS,
    SETS,
    STRINGS,
    SEALED,
    DEQUES,
    ARRAYS
  }

  /** A mutable entity. */
  public static final class Unit {
    public double x;
    public double y;
    public int health;
    public long id;
  }

  /** Records and a class, mixed. */
  public sealed interface Item {}

  /** A small record. */
  public record Coin(int worth) implements Item {}

  /** A record with text. */
  public record Note(String text, int tick) implements Item {}

  /** A mutable variant. */
  public static final class Trap implements Item {
    public int charges;
  }

  public List<Unit> units = new ArrayList<>();
  public Map<Integer, Unit> byId = new LinkedHashMap<>();
  public Map<String, Integer> scores = new TreeMap<>();
  public Set<Integer> visited = new LinkedHashSet<>();
  public List<String> chat = new ArrayList<>();
  public List<Item> items = new ArrayList<>();
  public Deque<Coin> trail = new ArrayDeque<>();
  public int[] heights = {};
  public double[] heat = {};
  public byte[] pixels = {};

  static WideState of(Form form, int size) {
    var state = new WideState();
    var random = new Random(size);
    if (form == Form.ARRAYS) {
      state.heights = random.ints(size, 0, 1000).toArray();
      state.heat = random.doubles(size).toArray();
      state.pixels = new byte[size];
      random.nextBytes(state.pixels);
    }
    for (int at = 0; at < size; at++) {
      state.add(form, at, random);
    }
    return state;
  }

  private void add(Form form, int at, Random random) {
    switch (form) {
      case ENTITIES -> units.add(unit(at, random));
      case MAPS -> {
        byId.put(at, unit(at, random));
        scores.put("player " + at, random.nextInt(1000));
      }
      case SETS -> visited.add(random.nextInt());
      case STRINGS -> chat.add((at % 8 == 0 ? "Grüße, 世界 " : "Well played, number ") + at);
      case SEALED ->
          items.add(
              switch (random.nextInt(3)) {
                case 0 -> new Coin(at);
                case 1 -> new Note("note " + at, at);
                default -> new Trap();
              });
      case DEQUES -> trail.add(new Coin(at));
      case ARRAYS -> {}
    }
  }

  private static Unit unit(int id, Random random) {
    var unit = new Unit();
    unit.x = random.nextDouble();
    unit.y = random.nextDouble();
    unit.health = random.nextInt(100);
    unit.id = id;
    return unit;
  }
}
