package dev.tactus.processor.sample;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A state with a field of every supported kind. */
@State
public final class World extends GameState {
  public enum Team {
    RED,
    BLUE
  }

  public record Cell(int x, int y) {}

  public record Route(String name, double cost, List<Cell> cells, int[] marks) {}

  public sealed interface Item {}

  public record Coin(int worth) implements Item {}

  public record Nothing() implements Item {}

  public static final class Chest implements Item {
    public final List<Item> items = new ArrayList<>();
  }

  public static class Body {
    public double x;
    public float heading;
  }

  public static final class Unit extends Body {
    public int health = 100;
    public final PlayerId owner;
    public final Deque<Cell> trail = new ArrayDeque<>();

    public Unit(PlayerId owner) {
      this.owner = owner;
    }
  }

  public boolean flag;
  public byte tiny;
  public short small;
  public char letter;
  public long big;
  public String title = "";
  public Team turn = Team.RED;
  public @Nullable Integer limit;
  public @Nullable Body ball;
  public Item prize = new Nothing();
  public final Body camera = new Body();
  public final Arc4Random weather = new Arc4Random("weather");
  public final int[][] grid = new int[2][3];
  public byte[] pixels = {};
  public Body[] slots = new Body[2];
  public List<Cell> walls = List.of();
  public final List<Body> bodies = new ArrayList<>();
  public final List<@Nullable String> notes = new ArrayList<>();
  public final List<Route> routes = new ArrayList<>();
  public final Queue<Body> waiting = new ArrayDeque<>();
  public final Map<PlayerId, Unit> units = new LinkedHashMap<>();
  public Map<String, Long> scores = new LinkedHashMap<>();
  public final Map<Cell, List<Item>> drops = new LinkedHashMap<>();
  public Set<Integer> visited = new LinkedHashSet<>();
  public final NavigableSet<String> words = new TreeSet<>();
  public EnumSet<Team> ready = EnumSet.noneOf(Team.class);
  public EnumMap<Team, Integer> goals = new EnumMap<>(Team.class);
}
