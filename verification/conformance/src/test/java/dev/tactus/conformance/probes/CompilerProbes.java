package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Samples;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** One probe for each way in which TeaVM, uncorrected, departs from the language. */
@SuppressWarnings({
  "unused",
  "try",
  "removal",
  "BoxedPrimitiveConstructor",
  "finally",
  "Finally",
  "ClassInitializationDeadlock"
})
final class CompilerProbes {
  private static final List<String> INITIALISED = new ArrayList<>();

  private CompilerProbes() {}

  private static final class Cell {
    int value;
  }

  private static class Piece {
    static final Piece FIRST = new Pawn();
    static final int ORDER = initialised("Piece");
  }

  private static final class Pawn extends Piece implements Moves, Named {
    static final List<Integer> STEPS = List.of(initialised("Pawn"));
    final boolean sawSteps = STEPS != null;
  }

  private interface Moves {
    int ORDER = initialised("Moves");

    default void move() {}
  }

  private interface Named {
    int ORDER = initialised("Named");
  }

  private static final class Late {
    static final int ORDER = initialised("Late");

    Late(int argument) {}
  }

  private record Resource(Samples in, int id) implements AutoCloseable {
    @Override
    public void close() {
      in.note(10 / id);
    }
  }

  static void addTo(Probes probes) {
    probes.add(in -> localsInCatch(in.small()));
    probes.add(in -> fieldInCatch(new Cell(), in.small()));
    probes.add(in -> unsharedFieldInCatch(in.small()));
    probes.add(in -> effectBeforeFailureInLoop(in.flag() ? null : new int[1], in.item()));
    probes.add(
        in ->
            unusedResults(
                in.flag() ? in.text() : in.item(), in.flag() ? null : new Cell(), in.small()));
    probes.add(in -> stored(in.flag() ? new String[1] : new Number[1], in.small(), in.item()));
    probes.add(in -> Arrays.asList(in.item(), null).toArray(new Integer[0]));
    probes.add(
        in ->
            new ArrayList<Object>(Arrays.asList(null, in.flag() ? "" : 1)).toArray(new String[0]));
    probes.add(
        in -> interfacesOf(List.of(new int[0], new int[0][], "", new Cell()).get(in.below(4))));
    probes.add(in -> distinctLambdas(in.item()));
    probes.add(in -> conversions(in.c(), in.i()));
    probes.add(in -> "\u0001" + in.i() + "\u0002" + in.c() + "a\u0001\u0002" + in.l());
    probes.add(in -> (String) (Object) (in.flag() ? new Cell() : null));
    probes.add(in -> (new int[3])[5]);
    probes.add(in -> afterUnrelatedTest(new int[2], in.small()));
    probes.add(in -> valueBeforeCheck(in.flag() ? "" : null, in.flag() ? new Cell() : null, in));
    probes.add(
        in -> argumentBeforeCheck(in.flag() ? null : in.flag() ? "ab" : builder("c"), in.below(2)));
    probes.add(in -> new Integer(in.i()));
    probes.add(in -> causeOf(new IllegalStateException(new ArithmeticException("cause"))));
    probes.add(in -> compare(in.suit(), in.suit()));
    probes.add(CompilerProbes::resources);
    probes.add(in -> returnAfterIdleTry(in, in.below(2)));
    probes.add(CompilerProbes::choiceAmongNulls);
    probes.add(in -> all(in.suit().compareTo(in.suit()), in.suit().equals(in.suit())));
    probes.add(in -> Array.newInstance(new String[0].getClass().getComponentType(), in.small()));
    probes.add(in -> new ArrayList<>(squares(in.length())));
    probes.addOnce(in -> initialisationOrder());
  }

  @SuppressWarnings("UnnecessaryStringBuilder") // A second receiver keeps the call virtual.
  private static CharSequence builder(String text) {
    return new StringBuilder(text);
  }

  private static char argumentBeforeCheck(CharSequence text, int divisor) {
    return text.charAt(0 / divisor);
  }

  private static long localsInCatch(long start) {
    long a = start;
    long b = 1;
    try {
      for (int step = 0; step < 200; step++) {
        long next = Math.addExact(a, b);
        a = b;
        b = next;
      }
    } catch (ArithmeticException e) {
      return a;
    }
    return 0;
  }

  private static int fieldInCatch(Cell cell, int divisor) {
    try {
      cell.value = 1;
      int quotient = 10 / divisor;
      cell.value = 2;
      return quotient;
    } catch (ArithmeticException e) {
      return -cell.value;
    }
  }

  private static int unsharedFieldInCatch(int divisor) {
    var cell = new Cell();
    int other = 0;
    try {
      cell.value = divisor + 5;
      other = 10 / divisor;
      cell.value = other;
      other = 10 / (divisor - 1);
      cell.value = 7;
    } catch (ArithmeticException e) {
      return -cell.value;
    }
    return cell.value + other;
  }

  private static int effectBeforeFailureInLoop(int[] items, Object item) {
    int steps = 0;
    do {
      try {
        steps++;
        steps += items.length + ((String) item).length();
      } catch (NullPointerException | ClassCastException e) {
        steps += 2;
      }
    } while (steps < 9);
    return steps;
  }

  private static int unusedResults(Object value, Cell cell, int index) {
    String text = (String) value;
    int field = cell.value;
    int item = (new int[3])[index];
    return 0;
  }

  private static int afterUnrelatedTest(int[] items, int index) {
    int bonus = 0;
    if (index >= items.length) {
      bonus = 1;
    }
    return items[index] + bonus;
  }

  private static Object valueBeforeCheck(String text, Cell cell, Samples in) {
    int[] items = {1, 2, 3};
    try {
      cell.value = in.note(in.flag() ? text : "").length();
      items[3] = (in.flag() ? text : "").length();
    } catch (RuntimeException e) {
      in.note(e.getClass() == NullPointerException.class);
    }
    return in.log();
  }

  private static Object causeOf(Throwable failure) {
    return all(failure.getCause() instanceof ArithmeticException, failure.getSuppressed());
  }

  private static <E extends Enum<E>> int compare(E first, E second) {
    return first.compareTo(second);
  }

  private static int stored(Object[] slots, int index, Object item) {
    int stored = 0;
    try {
      slots[index] = item;
      stored = 1;
    } finally {
      return stored;
    }
  }

  private static Object interfacesOf(Object value) {
    return all(
        value instanceof Cloneable,
        value instanceof Serializable,
        value instanceof Cloneable[],
        (Serializable) value == value);
  }

  private static Object distinctLambdas(Integer captured) {
    var free = new LinkedHashSet<Object>();
    var bound = new LinkedHashSet<Object>();
    for (int time = 0; time < 3; time++) {
      free.add((Supplier<Object>) () -> 1);
      free.add((Supplier<Object>) ArrayList::new);
      free.add(Function.identity());
      bound.add((Supplier<Object>) () -> captured);
    }
    return all(free.size(), bound.size());
  }

  private static Object conversions(char letter, int number) {
    Function<Character, Integer> widened = Integer::bitCount;
    Function<Byte, Object> boxed = Long::signum;
    IntToLongFunction twice = Math::abs;
    IntFunction<Object> toFloat = Float::floatToIntBits;
    ToDoubleFunction<Character> unboxed = Character::valueOf;
    return all(
        widened.apply(letter),
        boxed.apply((byte) number),
        twice.applyAsLong(number),
        toFloat.apply(number),
        unboxed.applyAsDouble(letter));
  }

  private static Object resources(Samples in) {
    try (var first = new Resource(in, in.below(2));
        var second = new Resource(in, in.below(2))) {
      if (in.flag()) {
        throw new IllegalStateException("own", new IllegalArgumentException());
      }
      return in.log();
    } catch (IllegalStateException e) {
      return all(e.getMessage(), e.getCause() == null, e.getSuppressed().length, in.log());
    }
  }

  @SuppressWarnings("SelfAssignment")
  private static long returnAfterIdleTry(Samples in, int id) {
    try (var resource = new Resource(in, id)) {
      id = id;
    }
    return id + 1L;
  }

  @SuppressWarnings("DuplicateBranches")
  private static Object choiceAmongNulls(Samples in) {
    String text = in.flag() ? null : null;
    for (int left = in.below(3); left > 0; left--) {
      in.note(text);
      if (in.flag()) {
        text = null;
      }
    }
    return all(text, in.log());
  }

  private static List<Integer> squares(int count) {
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return index * index;
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  private static Object initialisationOrder() {
    var late = new Late(initialised("argument"));
    return all(Pawn.STEPS, ((Pawn) Piece.FIRST).sawSteps, Named.ORDER, INITIALISED);
  }

  private static int initialised(String name) {
    INITIALISED.add(name);
    return INITIALISED.size();
  }
}
