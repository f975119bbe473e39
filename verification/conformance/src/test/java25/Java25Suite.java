package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes.On;
import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Samples.Suit;
import dev.tactus.conformance.suite.Samples;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Function;

/** What Java 25 adds. The tests compile this file with a JDK 25 that they find. */
public final class Java25Suite {
  private Java25Suite() {}

  private sealed interface Shape {}

  private record Circle(int radius) implements Shape {}

  private record Pair(Shape first, Object second) implements Shape {}

  private enum Mark implements Shape { DOT, CROSS }

  public static void main(String[] arguments) {
    Probes.run(arguments, Java25Suite::addTo);
  }

  private static void addTo(Probes probes) {
    probes.addNumeric(in -> Math.clamp(in.l(), in.i(), in.i()));
    probes.addNumeric(in -> Math.clamp(in.l(), in.l(), in.l()));
    probes.addNumeric(in -> Math.clamp(in.d(), in.d(), in.d()));
    probes.addNumeric(in -> Math.clamp(in.f(), in.f(), in.f()));
    probes.addNumeric(in -> Math.ceilDiv(in.i(), in.i()));
    probes.addNumeric(in -> Math.ceilDiv(in.l(), in.l()));
    probes.add(in -> match(shape(in)));
    probes.add(in -> match(in.suit(), in.flag() ? in.text() : null, in.item()));
    probes.add(in -> "" + in.suit() + in.item() + new Circle(in.i()));
    list(probes, in -> in.list());
    list(probes, in -> new LinkedList<>(in.list()));
    list(probes, in -> List.copyOf(in.list()));
    list(probes, in -> in.list().stream().toList());
    list(probes, in -> Collections.unmodifiableList(in.list()));
  }

  private static void list(Probes probes, Function<Samples, List<Integer>> of) {
    On<List<Integer>> on = probes.on(of);
    on.get((list, in) -> all(list.getFirst(), list.getLast()));
    on.get((list, in) -> all(list.removeFirst(), list.removeLast()));
    on.get((list, in) -> all(list.reversed(), list.reversed().stream().toList(), list.reversed().get(in.small())));
    on.run((list, in) -> list.addFirst(in.item()));
    on.run((list, in) -> list.addLast(in.item()));
  }

  private static Shape shape(Samples in) {
    return switch (in.suit()) {
      case CLUBS -> new Circle(in.small());
      case HEARTS -> new Pair(shape(in), in.flag() ? in.text() : in.item());
      default -> in.flag() ? Mark.DOT : Mark.CROSS;
    };
  }

  private static Object match(Shape shape) {
    return switch (shape) {
      case Circle(int radius) when radius > 4 -> "large";
      case Circle _ -> "small";
      case Pair(Circle circle, String text) -> text + circle.radius();
      case Pair(Shape first, _) -> match(first);
      case Mark.DOT -> "dot";
      case Mark.CROSS -> "cross";
    };
  }

  private static Object match(Suit suit, String text, Integer number) {
    return all(
        switch (suit) {
          case CLUBS -> 0;
          case Suit other when other.ordinal() > 2 -> 1;
          case Suit _ -> 2;
        },
        switch (text) {
          case null -> 0;
          case "a" -> 1;
          case String other when other.length() > 3 -> 2;
          default -> 3;
        },
        switch (number) {
          case 1, 2 -> 0;
          case Integer other when other > 5 -> 1;
          default -> 2;
        });
  }

}
