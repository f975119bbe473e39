package dev.tactus.conformance.random;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** What the random programs call. It runs on every platform. */
public final class Tools {
  private static final int[] INPUTS = {0, 1, 2, -3, 70000};
  private static final Object[] KEPT = new Object[1];
  public static Box shared;
  public static int s0;
  public static long s1;
  private static long trace;

  private Tools() {}

  public static final class Box {
    public int a;
    public int b;
    public long c;
    public byte d;
    public Object e;

    public long hash() {
      return mix(mix(mix(a, b), c), d);
    }
  }

  public record Pair(int first, double second) {}

  /** A resource that fails to close for some numbers. */
  public record Door(int number) implements AutoCloseable {
    @Override
    public void close() {
      note(6 / (number & 3));
    }
  }

  public interface Shape {
    default int area(int scale) {
      return scale + 1;
    }
  }

  private static class Square implements Shape {
    @Override
    public int area(int scale) {
      return Shape.super.area(scale) * scale;
    }
  }

  private static final class Hole extends Square {
    @Override
    public int area(int scale) {
      return 100 / super.area(scale);
    }
  }

  /** Prints, for each input, a hash of the result or exception and of all that was noted. */
  public static void print(IntToLongFunction program) {
    var line = new StringBuilder();
    for (int input : INPUTS) {
      trace = 0;
      s0 = 0;
      s1 = 0;
      shared = new Box();
      try {
        long result = program.applyAsLong(input);
        line.append(result);
      } catch (RuntimeException e) {
        line.append(e.getClass().getName());
      }
      line.append('/').append(mix(mix(mix(trace, s0), s1), shared.hash())).append(' ');
    }
    System.out.println(line);
  }

  public static int note(int value) {
    trace = trace * 1_000_003 + value + 1;
    return value;
  }

  public static int note(Object value) {
    return note((value instanceof Exception ? value.getClass().getName() : "" + value).hashCode());
  }

  public static long mix(long hash, long value) {
    return (hash ^ (hash >>> 29)) * 0x9E3779B97F4A7C15L + value;
  }

  public static int help(int n, Box box) {
    return 60 / n + box.a++;
  }

  /** Makes an object known beyond its method. */
  public static <T> T keep(T value) {
    KEPT[0] = value;
    return value;
  }

  public static String cut(String text) {
    return text == null || text.length() < 20 ? text : text.substring(text.length() - 20);
  }

  public static int twice(IntUnaryOperator step, int start) {
    return step.applyAsInt(step.applyAsInt(start));
  }

  public static int first(IntSupplier source) {
    return source.getAsInt();
  }

  public static Shape shape(int kind) {
    return switch (kind & 3) {
      case 0 -> new Square();
      case 1 -> new Hole();
      case 2 -> new Shape() {};
      default -> null;
    };
  }

  /** Returns a true order for 0 and 1, and otherwise one of several that are none. */
  public static Comparator<Integer> order(int kind) {
    return switch (kind) {
      case 0 -> Comparator.naturalOrder();
      case 1 -> Comparator.comparingInt(item -> item & 3);
      case 2 -> (a, b) -> Math.abs(a - b) < 3 ? 0 : a.compareTo(b);
      case 3 -> (a, b) -> a < b ? -1 : 1;
      default -> (a, b) -> Math.floorMod(a - b + 1, 3) - 1;
    };
  }

  public static List<Integer> items(int seed, int count) {
    var random = new Random(seed);
    var items = new ArrayList<Integer>();
    while (items.size() < count) {
      items.add(random.nextInt(count + 4) - 1);
    }
    return items;
  }

  public static <C extends Collection<Integer>> C filled(C empty, int seed, int count) {
    empty.addAll(items(seed, count));
    return empty;
  }

  public static Map<Integer, Integer> filled(Map<Integer, Integer> empty, int seed, int count) {
    items(seed, count).forEach(key -> empty.put(key, key % 4));
    return empty;
  }
}
