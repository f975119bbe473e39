package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Samples.Suit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Supplier;

/** Records, enums, switches, exceptions and the checks that the JVM makes as code runs. */
// The oddities are what is being probed.
@SuppressWarnings({
  "IdentityBinaryExpression",
  "DereferenceWithNullBranch",
  "GetClassOnEnum",
  "EnumOrdinal"
})
final class LanguageProbes {
  private LanguageProbes() {}

  private record Point(double x, float y, long id, String name) {}

  private record Label(int number, Suit suit, String name) {}

  private enum Size {
    SMALL,
    LARGE
  }

  private static final class Cell implements Cloneable {
    int value;

    Cell copy() {
      try {
        return (Cell) clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }

  static void addTo(Probes probes) {
    probes.addNumeric(in -> point(in.d(), 0).equals(point(in.d(), 0)));
    probes.addNumeric(in -> point(0, in.f()).equals(point(0, in.f())));
    probes.addNumeric(
        in -> new LinkedHashSet<>(List.of(point(in.d(), 0), point(in.d(), 0))).size());
    probes.addNumeric(
        in -> new LinkedHashSet<>(List.of(point(0, in.f()), point(0, in.f()))).size());
    probes.addNumeric(in -> new LinkedHashSet<>(List.of(in.d(), in.d())));
    probes.add(in -> "" + new Label(in.i(), in.suit(), in.text()));
    probes.add(in -> names(in.suit()));
    probes.add(in -> all(Size.values(), Size.valueOf(in.flag() ? "SMALL" : "LARGE")));
    probes.add(in -> in.suit().getClass() == in.suit().getClass());
    probes.add(in -> copy(in.i()));
    probes.add(in -> choose(in.text(), in.suit(), in.small()));
    probes.add(in -> failure(() -> new int[in.small()]));
    probes.add(in -> failure(() -> new long[in.small()][in.small()]));
    probes.add(in -> failure(() -> new String[4][in.small()].length));
    probes.add(in -> failure(() -> new int[] {1, 2, 3}[0] + in.text().toCharArray()[in.small()]));
    probes.add(in -> failure(() -> (String) (in.flag() ? in.text() : in.item())));
    probes.add(in -> failure(() -> (in.flag() ? in.text() : null).length()));
  }

  private static Point point(double x, float y) {
    return new Point(x, y, 1, "point");
  }

  private static Object names(Enum<?> constant) {
    return all(constant.name(), constant.ordinal(), constant.toString());
  }

  private static int copy(int value) {
    var cell = new Cell();
    cell.value = value;
    return cell.copy().value;
  }

  private static Object choose(String text, Suit suit, int number) {
    return all(
        switch (text) {
          case "" -> 1;
          case "a", "b" -> 2;
          default -> 3;
        },
        switch (suit) {
          case CLUBS, SPADES -> "black";
          case DIAMONDS, HEARTS -> "red";
        },
        switch (number) {
          case -1 -> 1;
          case 2, 1000 -> 2;
          default -> 3;
        });
  }

  private static Object failure(Supplier<Object> action) {
    try {
      return action.get();
    } catch (NegativeArraySizeException e) {
      return "size";
    } catch (IndexOutOfBoundsException e) {
      return "index";
    } catch (ClassCastException e) {
      return "cast";
    } catch (NullPointerException e) {
      return "null";
    }
  }
}
