package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Flow;
import dev.tactus.fingerprint.spi.Routine;
import dev.tactus.fingerprint.spi.RulesCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Refuses the common comparators that are no true order, for which Java promises no result. */
final class Orderings {
  private static final String COMPARATOR = "java/util/Comparator";
  private static final String CONSEQUENCE =
      " is no true order: each JDK may sort by it differently, or throw. Use ";

  private final RulesCode rules;
  private final Set<Routine> lambdas = new HashSet<>();

  Orderings(RulesCode rules, Trace trace) {
    this.rules = rules;
    for (Step step : trace.steps()) {
      Call body = Call.of(step.instruction());
      if (body != null
          && step.instruction() instanceof InvokeDynamicInsnNode lambda
          && lambda.desc.endsWith(")L" + COMPARATOR + ";")) {
        lambdas.addAll(rules.reach().targets(body));
      }
    }
  }

  Map<AbstractInsnNode, String> inspect(Routine routine) {
    Set<String> ancestors = rules.classes().ancestors(routine.owner().name);
    if (!lambdas.contains(routine)
        && !(routine.is("compare") && ancestors.contains(COMPARATOR))
        && !(routine.is("compareTo") && ancestors.contains("java/lang/Comparable"))) {
      return Map.of();
    }
    Flow flow = rules.reach().flow(routine);
    List<AbstractInsnNode> results = results(routine, flow);
    for (AbstractInsnNode result : results) {
      if (isTruncation(result, flow)) {
        return Map.of(
            result,
            "A comparator that casts a fraction to int"
                + CONSEQUENCE
                + "Double.compare or Comparator.comparingDouble.");
      }
    }
    return !results.isEmpty() && results.stream().allMatch(Orderings::isOneOrMinusOne)
        ? Map.of(
            results.stream()
                .min(Comparator.comparingInt(routine.code().instructions::indexOf))
                .orElseThrow(),
            "A comparator that never returns 0"
                + CONSEQUENCE
                + "Integer.compare, Double.compare or Comparator.comparing.")
        : Map.of();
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
