package dev.tactus.check.internal;

import dev.tactus.engine.Engine;
import dev.tactus.fingerprint.internal.Call;
import dev.tactus.fingerprint.internal.ClassFiles;
import dev.tactus.fingerprint.internal.Flow;
import dev.tactus.fingerprint.internal.Reach.Site;
import dev.tactus.fingerprint.internal.Routine;
import dev.tactus.fingerprint.internal.Rules;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Traces an object back through fields, elements and getters to what it is a part of. */
final class Origins {
  // Methods of the platform that return their first operand, or a part or a view of it.
  private static final Set<String> VIEWS =
      Set.of(
          """
          get getOrDefault getFirst getLast getKey getValue peek peekFirst peekLast element first
          last firstEntry lastEntry iterator descendingIterator next keySet values entrySet subList
          reversed stream filter findFirst orElse orElseThrow requireNonNull asList random
          """
              .split("\\s+"));

  private final Rules rules;
  private final Set<String> engineTypes;
  private final Map<Routine, Set<Origin>> results = new HashMap<>();

  /** What an object is a part of. A new object is part of nothing. */
  sealed interface Origin {}

  /** One of the method's own parameters. A receiver is at position 0. */
  record Argument(int position) implements Origin {}

  /** A static field or an engine's field. */
  record Shared(String description) implements Origin {
    static Optional<Shared> first(Set<Origin> origins) {
      return origins.stream()
          .filter(Shared.class::isInstance)
          .map(Shared.class::cast)
          .min(Comparator.comparing(Shared::description));
    }

    @Override
    public String toString() {
      return description;
    }
  }

  Origins(Rules rules) {
    this.rules = rules;
    engineTypes =
        rules.held().types().stream()
            .filter(Engine.class::isAssignableFrom)
            .flatMap(type -> rules.classes().ancestors(ClassFiles.nameOf(type)).stream())
            .collect(Collectors.toSet());
    summarise(
        rules,
        results,
        site -> site.instruction().getOpcode() == Opcodes.ARETURN ? ofOperand(site, 0) : Set.of());
  }

  /** Adds to each method's summary what its instructions give, until no summary grows. */
  static void summarise(
      Rules rules, Map<Routine, Set<Origin>> summaries, Function<Site, Set<Origin>> effect) {
    for (boolean grew = true; grew; ) {
      grew = false;
      for (Routine routine : rules.reach().methods()) {
        for (AbstractInsnNode instruction : routine.code().instructions) {
          Set<Origin> found = effect.apply(new Site(routine, instruction));
          grew |= summaries.computeIfAbsent(routine, unused -> new HashSet<>()).addAll(found);
        }
      }
    }
  }

  /** Returns what an operand of an instruction may be a part of. */
  Set<Origin> ofOperand(Site site, int operand) {
    var trace = new Trace(site.routine());
    trace.operand(site.instruction(), operand);
    return trace.found;
  }

  /** Describes the field that is accessed, if it is a static or belongs to an engine. */
  Optional<Shared> sharedField(FieldInsnNode access) {
    String name = Names.member(access.owner, access.name);
    if (access.getOpcode() == Opcodes.GETSTATIC || access.getOpcode() == Opcodes.PUTSTATIC) {
      return Optional.of(new Shared("the static field " + name));
    }
    return engineTypes.contains(access.owner)
        ? Optional.of(new Shared("the engine's field " + name))
        : Optional.empty();
  }

  private final class Trace {
    private final Flow flow;
    private final Set<AbstractInsnNode> seen = new HashSet<>();
    private final Set<Origin> found = new HashSet<>();

    Trace(Routine routine) {
      flow = rules.reach().flow(routine);
    }

    void operand(AbstractInsnNode instruction, int operand) {
      for (AbstractInsnNode source : flow.sources(instruction, operand)) {
        if (seen.add(source)) {
          follow(source);
        }
      }
    }

    private void follow(AbstractInsnNode source) {
      Call call = Call.of(source);
      if (source instanceof Flow.Parameter parameter) {
        found.add(new Argument(parameter.position()));
      } else if (source instanceof FieldInsnNode access) {
        sharedField(access).ifPresentOrElse(found::add, () -> operand(source, 0));
      } else if (source.getOpcode() == Opcodes.AALOAD || source.getOpcode() == Opcodes.CHECKCAST) {
        operand(source, 0);
      } else if (call != null && source instanceof MethodInsnNode) {
        followResult(source, call);
      }
    }

    private void followResult(AbstractInsnNode source, Call call) {
      Set<Routine> targets = rules.reach().targets(call);
      if (VIEWS.contains(call.name()) && (targets.isEmpty() || ClassFiles.isJdk(call.owner()))) {
        operand(source, 0);
      }
      for (Routine target : targets) {
        for (Origin origin : results.getOrDefault(target, Set.of())) {
          if (origin instanceof Argument argument) {
            operand(source, argument.position());
          } else {
            found.add(origin);
          }
        }
      }
    }
  }
}
