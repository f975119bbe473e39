package dev.tactus.check.internal.trace;

import dev.tactus.fingerprint.internal.Call;
import java.util.List;
import java.util.Set;

/** Finds out whether one call of the platform lets the order of a hash table show. */
final class HashOrder {
  private static final Set<String> ABSORBING = Set.of("<init>", "addAll", "putAll");
  private static final Set<String> BLIND_COLLECTORS =
      Set.of("toSet", "toUnmodifiableSet", "counting", "summingInt", "summingLong");

  private final PlatformCall use;

  HashOrder(PlatformCall use) {
    this.use = use;
  }

  void watchReceiver(Values result) {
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
              } else if (name.equals("sorted") && use.operands.size() == 1) {
                observeIfTied(table);
              } else if (name.equals("collect") && use.operands.size() == 2) {
                use.operands.get(1).only(it -> !isBlind(it)).watch(it -> observe(table));
              } else {
                observe(table);
              }
            });
  }

  void watchArgument(Values argument) {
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

  void observe(Values values) {
    values.only(Thing::isUnordered).watch(this::observe);
  }

  private void observe(Thing table) {
    use.step.observed.add(table.table());
  }

  private void pour(Thing table, Thing target) {
    if (isNaturallySorted(target)) {
      observeIfTied(table);
    } else if (!target.unordered && !target.type().startsWith("java/util/Enum")) {
      observe(table);
    }
  }

  // The game's own compareTo may call two items equal, and then the earlier one stays first.
  private void observeIfTied(Thing table) {
    use.tracer
        .heap
        .cell(table, Thing.ITEMS)
        .only(item -> use.tracer.answers(item, Comparisons.COMPARE_TO))
        .watch(item -> observe(table));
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

  private static boolean isBlind(Thing collector) {
    Call maker = collector.origin == null ? null : Call.of(collector.origin.instruction());
    return maker != null && BLIND_COLLECTORS.contains(maker.name());
  }
}
