package frozen.quarry.rules;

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
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Holds one of each kind of field that the release's manual lists. */
@State
public final class Pit extends GameState {
  public final Map<PlayerId, Miner> miners = new LinkedHashMap<>();
  public final TreeMap<String, Long> totals = new TreeMap<>();
  public final EnumMap<Ore, Integer> prices = new EnumMap<>(Ore.class);
  public final EnumSet<Ore> found = EnumSet.noneOf(Ore.class);
  public final Set<Spot> dug = new LinkedHashSet<>();
  public final TreeSet<Integer> depths = new TreeSet<>();
  public final Deque<Happening> recent = new ArrayDeque<>();
  public final List<Cart> carts = new ArrayList<>();
  public final byte[][] rock = new byte[4][4];
  public final @Nullable Spot[] marks = new Spot[3];
  public List<String> signs = List.of("Glück auf", "⛏ \uD83E\uDEA8");
  public @Nullable Arc4Random weather;
  public @Nullable Integer lastDepth;
  public boolean raining;
  public char shift = 'a';
  public short lamps;
  public float dust;
  public double water;
  public long seconds = Long.MIN_VALUE / 3;

  public enum Ore {
    COAL,
    TIN,
    GOLD
  }

  public record Spot(int x, int y) {}

  public sealed interface Happening {
    record Struck(PlayerId by, Ore ore, List<Spot> vein) implements Happening {}

    enum Alarm implements Happening {
      FLOOD,
      GAS
    }
  }

  public static class Body {
    public double x;
    public double y;
  }

  public static final class Miner extends Body {
    public final PlayerId owner;
    public int dx;
    public int digs;
    public @Nullable String motto;

    public Miner(PlayerId owner) {
      this.owner = owner;
    }
  }

  public static final class Cart extends Body {
    public final int[] load = new int[3];
  }
}
