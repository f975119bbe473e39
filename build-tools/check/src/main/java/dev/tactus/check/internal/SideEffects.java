package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Scope;
import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Step.Access;
import dev.tactus.check.internal.trace.Thing;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.Call;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.tree.FieldInsnNode;

/** Refuses changes by code that peers run unequally often, unless it made what it changes. */
final class SideEffects implements MistakeFinder {
  private static final Map<Kind, String> MESSAGES =
      Map.of(
          Kind.VALIDATE,
          "validate changes %s, but only the server and the sender run it."
              + " Move that to handle, or work on a copy.",
          Kind.ASSERT,
          "An assert changes %s, but only a JVM started with -ea runs it."
              + " Do the work first, and assert its result.",
          Kind.LOG,
          "A log line changes %s, but how much is logged differs between peers."
              + " Do the work first, and log its result.",
          Kind.COMPARISON,
          "A comparator changes %s, but how often it is called is up to each JDK."
              + " Work out the keys first. To shuffle, use state.random().shuffle.",
          Kind.UNORDERED,
          "This changes %s for the items of a hash table, whose order differs between peers."
              + " Use LinkedHashMap or LinkedHashSet.");

  private final Trace trace;
  private final Holdings holdings;

  SideEffects(Trace trace, Holdings holdings) {
    this.trace = trace;
    this.holdings = holdings;
  }

  @Override
  public Optional<String> inspect(Step step) {
    Kind leaking = trace.outline(step.routine()).leaksLocal(step.instruction());
    if (leaking != null) {
      return message(leaking, "a local variable");
    }
    for (Scope scope = step.scope(); scope != null; scope = scope.parent()) {
      for (Access write : MESSAGES.containsKey(scope.kind()) ? step.writes() : List.<Access>of()) {
        for (Thing holder : write.holders().things()) {
          if (holder.form() != Thing.Form.VALUE
              && !holder.scope().isWithin(scope)
              && !holdings.isDerived(holder, write.cell())
              && !step.routine().code().name.startsWith("$SWITCH_TABLE$")) {
            return message(scope.kind(), describe(step, holder, write.cell()));
          }
        }
      }
    }
    return Optional.empty();
  }

  private String describe(Step step, Thing holder, String cell) {
    if (step.instruction() instanceof FieldInsnNode field) {
      return SourceNames.member(field.owner, field.name);
    }
    Call call = Call.of(step.instruction());
    String what = holdings.isState(holder, cell) ? "the state" : "an object that it did not make";
    return call == null ? what : what + " with " + SourceNames.member(call.owner(), call.name());
  }

  private static Optional<String> message(Kind kind, String changed) {
    return Optional.ofNullable(MESSAGES.get(kind)).map(text -> text.replace("%s", changed));
  }
}
