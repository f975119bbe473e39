package dev.tactus.testkit.corpus;

import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Input;
import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The state that every game of the corpus plays on. */
@State(include = StateMistakes.class)
public final class Yard extends GameState {
  public static class Crate {
    public int weight;
  }

  public record Cell(int x) {}

  @Input
  public record Push(int force) {}

  /** Clamps its argument, and so changes a value that it has made. */
  @Input
  public record Halved(int force) {
    public Halved {
      force /= 2;
    }
  }

  @Input
  @SuppressWarnings("ArrayRecordComponent")
  public record Route(int[] steps) {}

  @Message
  public record Gust(int strength) implements ServerEvent {}

  public record Thud(int weight) implements Effect {}

  public record Crash(Crate crate) implements Effect {}

  public int score;
  public String label = "";
  public int[] shape = {};
  public Cell home = new Cell(0);
  public Cell goal = new Cell(1);
  public @Nullable Crate held;
  public final List<Crate> crates = new ArrayList<>();
  public transient @Nullable Integer count;
  public final int[][] rows = new int[2][];
  public final Map<PlayerId, Integer> wallets = new LinkedHashMap<>();
  public Map<Integer, Integer> stock = new LinkedHashMap<>();
  public Set<Integer> ranks = new TreeSet<>();
}
