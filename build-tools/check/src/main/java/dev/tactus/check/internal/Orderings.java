package dev.tactus.check.internal;

import dev.tactus.fingerprint.internal.Call;
import dev.tactus.fingerprint.internal.Flow;
import dev.tactus.fingerprint.internal.Reach.Site;
import dev.tactus.fingerprint.internal.Routine;
import dev.tactus.fingerprint.internal.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Refuses the common comparators that are no true order. Each platform sorts by its own method, so
 * only a true order gives one result.
 */
final class Orderings implements Inspector {
  private static final String COMPARATOR = "java/util/Comparator";

  private final Rules rules;
  private final Mutations mutations;
  private final Set<Routine> comparisons = new HashSet<>();
  private final Set<Routine> keys = new HashSet<>();

  Orderings(Rules rules, Mutations mutations) {
    this.rules = rules;
    this.mutations = mutations;
    for (Routine routine : rules.reach().methods()) {
      Set<String> ancestors = rules.classes().ancestors(routine.owner().name);
      if ((routine.is("compare") && ancestors.contains(COMPARATOR))
          || (routine.is("compareTo") && ancestors.contains("java/lang/Comparable"))) {
        comparisons.add(routine);
      }
      for (AbstractInsnNode instruction : routine.code().instructions) {
        Call body = Call.of(instruction);
        if (body != null && instruction instanceof InvokeDynamicInsnNode lambda) {
          if (lambda.desc.endsWith(")L" + COMPARATOR + ";")) {
            comparisons.addAll(rules.reach().targets(body));
          } else if (rules.reach().flow(routine).users(lambda).stream()
              .anyMatch(user -> user instanceof MethodInsnNode to && to.owner.equals(COMPARATOR))) {
            keys.addAll(rules.reach().targets(body));
          }
        }
      }
    }
  }

  @Override
  public Optional<String> inspect(Site site) {
    Routine routine = site.routine();
    if ((comparisons.contains(routine) || keys.contains(routine))
        && !mutations.changedBy(site).isEmpty()) {
      return Optional.of(
          "A comparator changes something, but how often it is called differs between platforms."
              + " To shuffle, use state.random().shuffle.");
    }
    if (!comparisons.contains(routine) || site.instruction().getOpcode() != Opcodes.IRETURN) {
      return Optional.empty();
    }
    Flow flow = rules.reach().flow(routine);
    if (flow.sources(site.instruction(), 0).stream().anyMatch(it -> isTruncation(it, flow))) {
      return Optional.of(
          "A comparator that casts a fraction to int is no true order, and platforms sort by it"
              + " differently. Use Double.compare or Comparator.comparingDouble.");
    }
    return results(routine, flow).stream().allMatch(Orderings::isOneOrMinusOne)
        ? Optional.of(
            "A comparator that never returns 0 is no true order, and platforms sort its ties"
                + " differently. Use Integer.compare, Double.compare or Comparator.comparing.")
        : Optional.empty();
  }

  private static List<AbstractInsnNode> results(Routine routine, Flow flow) {
    var results = new ArrayList<AbstractInsnNode>();
    for (AbstractInsnNode instruction : routine.code().instructions) {
      if (instruction.getOpcode() == Opcodes.IRETURN) {
        results.addAll(flow.sources(instruction, 0));
      }
    }
    return results;
  }

  private static boolean isOneOrMinusOne(AbstractInsnNode value) {
    return value.getOpcode() == Opcodes.ICONST_1 || value.getOpcode() == Opcodes.ICONST_M1;
  }

  private static boolean isTruncation(AbstractInsnNode value, Flow flow) {
    return (value.getOpcode() == Opcodes.D2I || value.getOpcode() == Opcodes.F2I)
        && flow.sources(value, 0).stream()
            .noneMatch(it -> it instanceof MethodInsnNode call && call.name.equals("signum"));
  }
}
