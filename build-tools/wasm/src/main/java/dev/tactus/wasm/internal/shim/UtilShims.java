package dev.tactus.wasm.internal.shim;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Replaces methods of classes in {@code java.util}. */
public final class UtilShims {
  private UtilShims() {}

  /** For {@link AbstractSet}. */
  public static final class ForAbstractSet {
    private ForAbstractSet() {}

    /** Walks the smaller of the two, which matters to a set with its own idea of equality. */
    public static boolean removeAll(AbstractSet<?> self, Collection<?> unwanted) {
      int before = self.size();
      if (before > unwanted.size()) {
        unwanted.forEach(self::remove);
      } else {
        self.removeIf(unwanted::contains);
      }
      return self.size() != before;
    }
  }

  /** For {@link Collections}. */
  public static final class ForCollections {
    private ForCollections() {}

    /** Reverses in place, where TeaVM may empty the list and fill it again. */
    public static void reverse(List<?> list) {
      for (int low = 0, high = list.size() - 1; low < high; low++, high--) {
        Collections.swap(list, low, high);
      }
    }

    /** Rotates in place, and accepts an empty list. */
    public static void rotate(List<?> list, int distance) {
      int shift = list.isEmpty() ? 0 : Math.floorMod(distance, list.size());
      if (shift > 0) {
        reverse(list);
        reverse(list.subList(0, shift));
        reverse(list.subList(shift, list.size()));
      }
    }
  }

  /** For {@link Collectors}. */
  public static final class ForCollectors {
    private ForCollectors() {}

    /** Keeps the delimiter after an empty first item. */
    public static Collector<CharSequence, ?, String> joining(
        CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
      return Collectors.collectingAndThen(
          Collectors.<CharSequence>toList(),
          items -> prefix + String.join(delimiter, items) + suffix);
    }
  }
}
