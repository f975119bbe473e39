package dev.tactus.check.internal;

import dev.tactus.check.internal.Origins.Argument;
import dev.tactus.check.internal.Origins.Origin;
import dev.tactus.fingerprint.internal.Call;
import dev.tactus.fingerprint.internal.ClassFiles;
import dev.tactus.fingerprint.internal.Reach.Site;
import dev.tactus.fingerprint.internal.Routine;
import dev.tactus.fingerprint.internal.Rules;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Knows which objects an instruction changes, itself or through the methods that it calls. */
final class Mutations {
  private static final Pattern CHANGES_RECEIVER =
      Pattern.compile(
          "(add|put|remove|retain|replace|compute|offer|poll|set|delete).*"
              + "|clear|merge|sort|push|pop|append|insert|reverse|flip");
  private static final Pattern CHANGES_FIRST_ARGUMENT =
      Pattern.compile(
          "java/util/(Arrays|Collections)\\.(fill|sort|setAll|swap|reverse|rotate|addAll)");

  private final Rules rules;
  private final Origins origins;
  private final Map<Routine, Set<Origin>> changed = new HashMap<>();

  Mutations(Rules rules) {
    this.rules = rules;
    origins = new Origins(rules);
    Origins.summarise(rules, changed, this::changedBy);
  }

  Origins origins() {
    return origins;
  }

  /** Returns what holds the objects that an instruction may change. */
  Set<Origin> changedBy(Site site) {
    AbstractInsnNode instruction = site.instruction();
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.PUTFIELD || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)) {
      return origins.ofOperand(site, 0);
    }
    Call call = Call.of(instruction);
    if (call == null) {
      return Set.of();
    }
    var found = new HashSet<Origin>();
    for (int position : changedOperands(call)) {
      if (!(instruction instanceof InvokeDynamicInsnNode lambda)) {
        found.addAll(origins.ofOperand(site, position));
      } else if (!call.name().equals("<init>")) {
        found.addAll(givenToLambda(site, lambda, position));
      }
    }
    return found;
  }

  /** A lambda's first parameters are what it captured, and forEach supplies the others. */
  private Set<Origin> givenToLambda(Site site, InvokeDynamicInsnNode lambda, int position) {
    if (position < Type.getArgumentCount(lambda.desc)) {
      return origins.ofOperand(site, position);
    }
    var found = new HashSet<Origin>();
    for (AbstractInsnNode user : rules.reach().flow(site.routine()).users(lambda)) {
      if (user instanceof MethodInsnNode call && call.name.matches("forEach.*|ifPresent")) {
        found.addAll(origins.ofOperand(new Site(site.routine(), user), 0));
      }
    }
    return found;
  }

  private Set<Integer> changedOperands(Call call) {
    var positions = new HashSet<Integer>();
    for (Routine target : rules.reach().targets(call)) {
      for (Origin origin : changed.getOrDefault(target, Set.of())) {
        if (origin instanceof Argument argument) {
          positions.add(argument.position());
        }
      }
    }
    if (ClassFiles.isPlatform(call.owner())) {
      positions.addAll(changedByPlatform(call));
    }
    return positions;
  }

  private static Set<Integer> changedByPlatform(Call call) {
    String name = call.name();
    if (call.owner().equals("dev/tactus/rng/Arc4Random")) {
      boolean draws = name.matches("next.*|pick|copyFrom|restore");
      return name.equals("shuffle") ? Set.of(0, 1) : draws ? Set.of(0) : Set.of();
    } else if (name.equals("arraycopy")) {
      return Set.of(2);
    }
    boolean changesFirst =
        call.dispatch() == Call.Dispatch.STATIC
            ? CHANGES_FIRST_ARGUMENT.matcher(call.owner() + "." + name).matches()
            : (CHANGES_RECEIVER.matcher(name).matches() && !call.owner().equals("java/lang/String"))
                || (call.owner().equals("java/util/BitSet") && name.matches("and|or|andNot"));
    return changesFirst ? Set.of(0) : Set.of();
  }
}
