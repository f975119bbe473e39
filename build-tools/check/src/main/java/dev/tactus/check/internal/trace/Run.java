package dev.tactus.check.internal.trace;

import dev.tactus.fingerprint.spi.Routine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A method as it runs for some callers in one scope, or one statement of a static initialiser. */
final class Run {
  /**
   * What tells the runs of one method apart.
   *
   * @param owner the generic object or the lambda that the calls began in
   * @param callers the last calls on the way here, innermost first
   * @param flags the parameters whose values are known, as in {@link Flags}
   */
  record Context(
      @Nullable Thing owner, List<AbstractInsnNode> callers, Map<Integer, Integer> flags) {
    static final Context NONE = new Context(null, List.of(), Map.of());
  }

  final Routine routine;
  final Scope scope;
  final Context context;
  final PossibleValues result;
  final List<Step> steps = new ArrayList<>();
  private final Heap heap;
  private final Map<Integer, PossibleValues> parameters = new HashMap<>();
  @Nullable Step cause;
  boolean isLambdaCall;

  Run(Routine routine, Scope scope, Context context, Heap heap) {
    this.routine = routine;
    this.scope = scope;
    this.context = context;
    this.heap = heap;
    result = heap.none();
  }

  /** Returns what a parameter may be given. A receiver is at position 0. */
  PossibleValues parameter(int position) {
    return parameters.computeIfAbsent(position, unused -> heap.none());
  }

  Step step(AbstractInsnNode instruction, Scope inner) {
    var step = new Step(this, instruction, inner);
    steps.add(step);
    return step;
  }
}
