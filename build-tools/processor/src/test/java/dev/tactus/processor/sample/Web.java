package dev.tactus.processor.sample;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Scratch;
import dev.tactus.engine.State;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A state that is no tree. */
@State
public final class Web extends GameState {
  public interface Behaviour {}

  public static final class Chase implements Behaviour {
    public final Unit prey;

    public Chase(Unit prey) {
      this.prey = prey;
    }
  }

  public enum Idle implements Behaviour {
    STAND,
    SLEEP {}
  }

  /** Its constructor copies, and so must get a list that is whole. */
  public record Patrol(List<Unit> escorts, int laps) implements Behaviour {
    public Patrol {
      escorts = List.copyOf(escorts);
    }
  }

  public record Guard(Unit ward, int[] post) implements Behaviour {}

  public static final class Kind {
    public static final Kind ARCHER = new Kind(3);
    public static final Map<String, Kind> OTHERS =
        Map.of("knight", new Kind(9), "monk", new Kind(1));

    public final int[] costs;
    public transient int $tactusMark;

    private Kind(int cost) {
      costs = new int[] {cost};
    }
  }

  public static class Unit {
    private final int id;
    public int priority;
    public Unit target;
    public Behaviour behaviour;
    public Kind kind = Kind.ARCHER;
    public int[] costs = {};
    public List<Unit> friends = new ArrayList<>();
    public transient String label;

    /** As the classes of a corrected library have. */
    public transient int $tactusMark;

    public Unit(int number, boolean odd) {
      id = 2 * number + (odd ? 1 : 0);
    }

    public int id() {
      return id;
    }

    // By a field, so that a map filled before its keys would lose them.
    @Override
    public int hashCode() {
      return id;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Unit unit && unit.id == id;
    }
  }

  public final class Hero extends Unit {
    public Hero(int number) {
      super(number, true);
    }

    public Web world() {
      return Web.this;
    }
  }

  public static final class Bag<T> {
    public final List<T> items = new ArrayList<>();
  }

  public static final Comparator<Unit> BY_PRIORITY = Comparator.comparingInt(unit -> unit.priority);

  public final List<Unit> units = new ArrayList<>();
  public final Map<Unit, Set<Unit>> sees = new LinkedHashMap<>();
  public final PriorityQueue<Unit> turns = new PriorityQueue<>(BY_PRIORITY);
  public final TreeMap<String, Unit> byName = new TreeMap<>(Comparator.reverseOrder());
  public final Bag<Object> odds = new Bag<>();
  public final BitSet explored = new BitSet();
  public Optional<Unit> leader = Optional.empty();
  public Unit[] slots = {};
  public Arc4Random dice = random();
  public transient int[] grid;
  @Scratch public transient int[] open;

  /** Returns a state of up to {@code size} units, tangled at random. */
  public static Web of(long seed, int size) {
    var random = new Random(seed);
    var web = new Web();
    List<Unit> units = web.units;
    for (int at = 0, count = 1 + random.nextInt(size); at < count; at++) {
      units.add(random.nextInt(4) == 0 ? web.new Hero(at) : new Unit(at, false));
    }
    Supplier<Unit> any = () -> units.get(random.nextInt(units.size()));
    for (Unit unit : units) {
      unit.priority = random.nextInt(3);
      unit.target = random.nextInt(5) == 0 ? null : any.get();
      unit.kind = random.nextBoolean() ? Kind.ARCHER : Kind.OTHERS.get("knight");
      unit.costs = random.nextBoolean() ? unit.kind.costs : any.get().costs;
      unit.friends = random.nextInt(4) == 0 ? any.get().friends : unit.friends;
      unit.friends.add(any.get());
      unit.behaviour =
          switch (random.nextInt(5)) {
            case 0 -> new Chase(any.get());
            case 1 -> Idle.values()[random.nextInt(2)];
            case 2 -> new Patrol(List.of(any.get(), any.get()), random.nextInt());
            case 3 -> new Guard(any.get(), new int[] {random.nextInt(9)});
            default -> any.get().behaviour;
          };
      web.sees.computeIfAbsent(any.get(), key -> new LinkedHashSet<>()).add(unit);
      web.turns.add(unit);
      web.byName.put((random.nextInt(9) == 0 ? "$" : "u") + random.nextInt(20), unit);
      web.explored.set(random.nextInt(300));
    }
    web.turns.poll();
    web.odds.items.addAll(
        Arrays.asList(any.get(), "text", 7L, null, Idle.SLEEP, web, web.sees, new PlayerId(2)));
    Collections.shuffle(web.odds.items, random);
    web.leader = Optional.ofNullable(any.get().target);
    web.slots = new Unit[] {any.get(), null, any.get()};
    return web;
  }
}
