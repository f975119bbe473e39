package dev.tactus.check.internal.trace;

import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Flow;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds out whether one call of the platform lets the order of a hash table show. */
final class HashOrder {
  private static final Set<String> ABSORBING = Set.of("<init>", "addAll", "putAll");
  private static final Set<String> BLIND_COLLECTORS =
      Set.of("toSet", "toUnmodifiableSet", "counting", "summingInt", "summingLong");

  private static final Set<String> NATURAL_ORDERS =
      Set.of("naturalOrder", "reverseOrder", "comparingByKey");

  private final PlatformCall use;

  HashOrder(PlatformCall use) {
    this.use = use;
  }

  void watchReceiver(PossibleValues result) {
    String name = use.call.name();
    if (Habit.IGNORES_ORDER.of(use.member) || ABSORBING.contains(name)) {
      return;
    }
    boolean keepsOrder = Habit.KEEPS_ORDER.of(use.member);
    use.operands
        .get(0)
        .only(Thing::isUnordered)
        .watch(
            table -> {
              if (keepsOrder || Habit.SUMS_UP.of(use.member)) {
                use.followUnordered(table, keepsOrder).flowTo(result);
              } else if (name.matches("sorted|max|min") && use.operands.size() == 1) {
                observeIfTied(table);
              } else if (name.matches("sorted|max|min")) {
                observeIfTied(table);
                use.operands
                    .get(1)
                    .only(it -> !isMadeBy(it, NATURAL_ORDERS))
                    .watch(it -> observe(table));
              } else if (name.equals("collect") && use.operands.size() == 2) {
                use.operands
                    .get(1)
                    .only(it -> !isMadeBy(it, BLIND_COLLECTORS))
                    .watch(it -> observe(table));
              } else {
                observe(table);
              }
            });
  }

  void watchArgument(PossibleValues argument) {
    if (Habit.IGNORES_ORDER.of(use.member)) {
      return;
    } else if (!ABSORBING.contains(use.call.name())) {
      observe(argument);
      return;
    }
    argument
        .only(Thing::isUnordered)
        .watch(table -> use.operands.get(0).watch(target -> pour(table, target)));
  }

  void observe(PossibleValues values) {
    values.only(Thing::isUnordered).watch(this::observe);
  }

  private void observe(Thing table) {
    use.step.observed.add(table.table());
  }

  private void pour(Thing table, Thing target) {
    if (isNaturallySorted(target) || isSortedAtOnce()) {
      observeIfTied(table);
    } else if (!target.unordered && !target.type().startsWith("java/util/Enum")) {
      observe(table);
    }
  }

  // The game's own compareTo may call two items equal, and then the earlier one stays first.
  private void observeIfTied(Thing view) {
    for (Thing holder : List.of(view, view.table())) {
      use.tracer
          .heap
          .cell(holder, Thing.ITEMS)
          .only(item -> use.tracer.answers(item, Comparisons.COMPARE_TO))
          .watch(item -> observe(view));
    }
  }

  /** Returns whether the very next call sorts the list that this one fills. */
  private boolean isSortedAtOnce() {
    AbstractInsnNode filling = use.step.instruction();
    AbstractInsnNode next = filling.getNext();
    while (next != null && (next.getOpcode() < 0 || next instanceof VarInsnNode)) {
      next = next.getNext();
    }
    Flow flow = use.tracer.outline(use.step.routine()).flow;
    return next instanceof MethodInsnNode call
        && (call.owner + "." + call.name + call.desc)
            .equals("java/util/Collections.sort(Ljava/util/List;)V")
        && flow.sources(call, 0).size() == 1
        && flow.sources(call, 0).equals(flow.sources(filling, 0));
  }

  private boolean isNaturallySorted(Thing target) {
    Step origin = target.origin;
    return List.of("java/util/TreeSet", "java/util/TreeMap").contains(target.type())
        && origin != null
        && use.tracer.outline(origin.routine()).flow.users(origin.instruction()).stream()
            .map(Call::of)
            .noneMatch(
                it ->
                    it != null
                        && it.name().equals("<init>")
                        && it.descriptor().contains("Comparator"));
  }

  private static boolean isMadeBy(Thing function, Set<String> factories) {
    Call maker = function.origin == null ? null : Call.of(function.origin.instruction());
    return function.recipe != null
        && maker != null
        && factories.contains(maker.name())
        && !maker.descriptor().startsWith("(Ljava/util/Comparator;");
  }
}
