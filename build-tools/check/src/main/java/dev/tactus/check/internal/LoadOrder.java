package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Scope;
import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Step.Access;
import dev.tactus.check.internal.trace.Thing;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/**
 * Refuses an initialiser that reads another class's data, where that class may be half way through
 * its own initialiser, waiting for this one. The JVM then shows zeroes and nulls, and whether it
 * does depends on which of the two a peer happens to use first.
 */
final class LoadOrder implements MistakeFinder {
  private static final int BEFORE_ALL = -1;

  private final ClassFiles classes;

  /** For each class, the classes that its initialiser loads, and the first statement that does. */
  private final Map<String, Map<String, Integer>> loads = new HashMap<>();

  /** For each cell of a constant, the last statement that writes it. */
  private final Map<List<?>, Integer> lastWrites = new HashMap<>();

  private final Map<List<String>, Integer> firstLoads = new HashMap<>();

  LoadOrder(Trace trace, ClassFiles classes) {
    this.classes = classes;
    Stream.concat(trace.steps().stream(), trace.otherSteps().stream())
        .filter(step -> step.scope().root().kind() == Kind.INITIALISER)
        .forEach(this::note);
  }

  @Override
  public Optional<String> inspect(Step step) {
    Scope reader = step.scope().root();
    for (Access read : reader.kind() == Kind.INITIALISER ? step.reads() : List.<Access>of()) {
      for (Thing holder : read.holders().things()) {
        String owner = holder.scope().owner();
        Integer written = lastWrites.get(List.of(holder, read.cell()));
        if (written != null
            && !owner.equals(reader.owner())
            && firstLoads.computeIfAbsent(List.of(owner, reader.owner()), this::firstLoad)
                <= written) {
          return Optional.of(
              "The initialisers of %1$s and %2$s need each other, so on a peer that loads %2$s first this reads %3$s before it is set. Move the constants that they share into one class."
                  .formatted(
                      SourceNames.simple(reader.owner()),
                      SourceNames.simple(owner),
                      read.cell().startsWith("#")
                          ? "its data"
                          : SourceNames.member(holder.type(), read.cell())));
        }
      }
    }
    return Optional.empty();
  }

  private void note(Step step) {
    Scope scope = step.scope().root();
    if (step.initialised() != null) {
      loadsOf(scope.owner()).merge(step.initialised(), scope.statement(), Math::min);
    }
    for (Access write : step.writes()) {
      for (Thing holder : write.holders().things()) {
        if (holder.scope().owner().equals(scope.owner())) {
          lastWrites.merge(List.of(holder, write.cell()), scope.statement(), Math::max);
        }
      }
    }
  }

  private Map<String, Integer> loadsOf(String name) {
    return loads.computeIfAbsent(
        name,
        unused -> {
          ClassNode type = classes.find(name);
          return new HashMap<>(type == null ? Map.of() : Map.of(type.superName, BEFORE_ALL));
        });
  }

  /** Returns the first statement of one class that can lead to the loading of another. */
  private int firstLoad(List<String> pair) {
    return loadsOf(pair.get(0)).entrySet().stream()
        .filter(load -> leadsTo(load.getKey(), pair.get(1), pair.get(0)))
        .mapToInt(Map.Entry::getValue)
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  private boolean leadsTo(String start, String goal, String waiting) {
    Set<String> seen = new HashSet<>(Set.of(waiting));
    for (var open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
      String name = open.remove();
      if (seen.add(name)) {
        open.addAll(loadsOf(name).keySet());
      }
    }
    return seen.contains(goal);
  }
}
