package dev.tactus.conformance.suite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/** The inputs of one run of a probe. They depend only on the number of the sample. */
public final class Samples {
  private static final int EDGES = 28;
  static final int EDGE_PAIRS = EDGES * EDGES;

  private static final long[] INTEGERS = {
    0,
    1,
    -1,
    2,
    -2,
    3,
    -7,
    10,
    31,
    32,
    33,
    63,
    64,
    127,
    128,
    -129,
    255,
    32768,
    65535,
    16777217,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE,
    Integer.MIN_VALUE + 1,
    1L << 32,
    (1L << 53) + 1,
    (1L << 60) + (1L << 36) + 1,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };
  private static final double[] REALS = {
    0.0,
    -0.0,
    1,
    -1,
    0.5,
    -0.5,
    1.5,
    -2.5,
    0.1,
    0.49999999999999994,
    0.49999997f,
    360,
    Math.PI,
    0x1p23 + 1,
    0x1p31,
    -0x1p31 - 1,
    0x1p52 + 1,
    0x1p63,
    -1e22,
    Float.MIN_VALUE,
    Float.MAX_VALUE,
    Double.MIN_VALUE,
    -Double.MIN_NORMAL,
    Double.MAX_VALUE,
    -Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.NaN
  };
  // Text that platforms tend to disagree on: spaces, case pairs, digits and halves of surrogates.
  private static final String UNUSUAL =
      "\0\t\n\u001c\u0085\u00a0\u00df\u00e9\u0130\u0663\u2003\u2007\u3000\uff11\ud83d\ude00\uffff";

  /** An enum for probes. One constant has a body, and so a class of its own. */
  public enum Suit {
    CLUBS,
    DIAMONDS,
    HEARTS {},
    SPADES
  }

  private final List<Object> drawn;
  private final List<Object> log = new ArrayList<>();
  private int systematicDraws;
  private int edges;
  private long seed;

  Samples(int sample, boolean edgePairsFirst, List<Object> drawn) {
    this.drawn = drawn;
    systematicDraws = edgePairsFirst && sample < EDGE_PAIRS ? 2 : 0;
    edges = sample;
    seed = sample * 0xD1342543DE82EF95L;
  }

  public int i() {
    int edge = edge();
    return keep(edge >= 0 ? (int) INTEGERS[edge] : (int) next() >> below(32));
  }

  public long l() {
    int edge = edge();
    return keep(edge >= 0 ? INTEGERS[edge] : next() >> below(64));
  }

  public float f() {
    return below(8) == 0 && systematicDraws == 0
        ? keep(Float.intBitsToFloat((int) next()))
        : (float) d();
  }

  public double d() {
    int edge = edge();
    if (edge >= 0) {
      return keep(REALS[edge]);
    }
    return keep(
        switch (below(4)) {
          case 0 -> Double.longBitsToDouble(next());
          case 1 -> (below(4000) - 2000) / 4.0;
          case 2 -> (double) next() * 0x1p-63;
          default -> (double) next() * 0x1p-53;
        });
  }

  public boolean flag() {
    return keep(below(2) == 0);
  }

  public char c() {
    String alphabet = below(5) == 0 ? UNUSUAL : "aabbA 019-+";
    return keep(alphabet.charAt(below(alphabet.length())));
  }

  /** Returns a number from -1 to 8: an index that is often valid, or an item that often recurs. */
  public int small() {
    return keep(below(10) - 1);
  }

  public Integer item() {
    return small();
  }

  public Suit suit() {
    return keep(Suit.values()[below(4)]);
  }

  public String text() {
    var text = new StringBuilder();
    for (int left = below(3) == 0 ? below(3) : below(10); left > 0; left--) {
      text.append(c());
    }
    return text.toString();
  }

  /** Returns a length. Some are past 32, where the JDK's sort changes its method. */
  public int length() {
    return below(8) == 0 ? below(80) : below(9);
  }

  public List<Integer> list() {
    return list(() -> below(6) == 0 ? below(2000) - 1000 : below(10) - 1);
  }

  public Map<Integer, Integer> map() {
    var map = new LinkedHashMap<Integer, Integer>();
    list().forEach(key -> map.put(key, below(5)));
    return map;
  }

  public List<Suit> suits() {
    var suits = new ArrayList<Suit>();
    for (int left = below(5); left > 0; left--) {
      suits.add(suit());
    }
    return suits;
  }

  /** Returns an order with many ties, which shows whether a sort is stable. */
  public Comparator<Integer> order() {
    return (left, right) -> (left & 3) - (right & 3);
  }

  /** Notes a value, so that a probe can show which callbacks ran and in what order. */
  public <T> T note(T value) {
    log.add(value);
    return value;
  }

  public List<Object> log() {
    return log;
  }

  private List<Integer> list(IntSupplier items) {
    var list = new ArrayList<Integer>();
    for (int left = length(); left > 0; left--) {
      list.add(items.getAsInt());
    }
    drawn.add(list.toArray());
    return list;
  }

  private int edge() {
    if (systematicDraws > 0) {
      systematicDraws--;
      int edge = edges % EDGES;
      edges /= EDGES;
      return edge;
    }
    return below(4) == 0 ? below(EDGES) : -1;
  }

  private <T> T keep(T value) {
    drawn.add(value);
    return value;
  }

  /** Returns a number from 0 to just below {@code bound}. */
  public int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  // SplitMix64.
  private long next() {
    seed += 0x9E3779B97F4A7C15L;
    long mixed = (seed ^ seed >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }
}
