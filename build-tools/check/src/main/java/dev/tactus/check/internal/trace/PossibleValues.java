package dev.tactus.check.internal.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The things that a variable, a field or an expression may hold. It only grows. */
public final class PossibleValues {
  private static final int SCANNED = 8;

  private final Heap heap;
  private final List<Thing> things = new ArrayList<>(0);
  private final List<Consumer<Thing>> watchers = new ArrayList<>(0);
  private @Nullable BitSet index;
  private @Nullable Set<PossibleValues> targets;
  private int announced;

  PossibleValues(Heap heap) {
    this.heap = heap;
  }

  public List<Thing> things() {
    return things;
  }

  void add(Thing thing) {
    if (index == null && things.size() > SCANNED) {
      index = new BitSet();
      things.stream().mapToInt(heap::numberOf).forEach(index::set);
    }
    if (index == null ? !things.contains(thing) : !index.get(heap.numberOf(thing))) {
      if (index != null) {
        index.set(heap.numberOf(thing));
      }
      things.add(thing);
      if (things.size() == announced + 1) {
        heap.later(this::announce);
      }
    }
  }

  /** Tells {@code watcher} of each thing once, whether it is here now or comes later. */
  void watch(Consumer<Thing> watcher) {
    int missed = announced;
    watchers.add(watcher);
    if (missed > 0) {
      // Not at once, or the stack would grow as deep as the longest chain of calls.
      heap.later(() -> List.copyOf(things.subList(0, missed)).forEach(watcher));
    }
  }

  void flowTo(PossibleValues target) {
    if (targets == null) {
      targets = new HashSet<>(2);
    }
    if (target != this && targets.add(target)) {
      watch(target::add);
    }
  }

  PossibleValues only(Predicate<Thing> test) {
    var passed = heap.none();
    watch(
        thing -> {
          if (test.test(thing)) {
            passed.add(thing);
          }
        });
    return passed;
  }

  private void announce() {
    List<Thing> news = List.copyOf(things.subList(announced, things.size()));
    announced = things.size();
    for (int at = 0, count = watchers.size(); at < count; at++) {
      news.forEach(watchers.get(at));
    }
  }
}
