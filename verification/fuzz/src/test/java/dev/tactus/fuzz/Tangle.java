package dev.tactus.fuzz;

import dev.tactus.rng.Arc4Random;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A state with every kind of thing that only the graph form can write. */
final class Tangle {
  interface Link {}

  enum Colour implements Link {
    RED,
    BLUE
  }

  record Pair(@Nullable Object first, List<Knot> knots) implements Link {
    Pair {
      knots = new ArrayList<>(knots);
    }
  }

  record Tag(int number, @Nullable Link next) implements Link {}

  static final class Knot implements Link {
    static final Knot FIXED = new Knot();
    static final Comparator<Knot> BY_RANK = Comparator.comparingInt(knot -> knot.rank);

    int rank;
    @Nullable Link link;
    final long[] bits = {1, 2};
  }

  final List<Object> all = new ArrayList<>();
  final Map<Knot, Knot[]> near = new LinkedHashMap<>();
  final Set<List<Integer>> routes = new LinkedHashSet<>();
  final PriorityQueue<Knot> queue = new PriorityQueue<>(Knot.BY_RANK);
  final TreeMap<String, Optional<Knot>> named = new TreeMap<>();
  final EnumMap<Colour, BitSet> painted = new EnumMap<>(Colour.class);

  static Tangle sample() {
    var tangle = new Tangle();
    var knot = new Knot();
    knot.link = new Tag(3, new Pair(tangle, List.of(knot, Knot.FIXED)));
    tangle.all.addAll(List.of(knot, "text", 2.5, Colour.RED, tangle.near, new Arc4Random("seed")));
    tangle.all.addAll(List.of(BigInteger.TEN, EnumSet.of(Colour.BLUE), Arrays.asList('a', 1L)));
    tangle.near.put(knot, new Knot[] {knot, new Knot()});
    tangle.routes.add(List.of(1, 2));
    tangle.queue.addAll(List.of(knot, new Knot()));
    tangle.named.put("knot", Optional.of(knot));
    tangle.painted.put(Colour.RED, BitSet.valueOf(new long[] {5}));
    return tangle;
  }
}
