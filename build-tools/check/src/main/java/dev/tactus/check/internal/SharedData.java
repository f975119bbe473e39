package dev.tactus.check.internal;

import dev.tactus.check.internal.Origins.Shared;
import dev.tactus.fingerprint.internal.Call;
import dev.tactus.fingerprint.internal.ClassFiles;
import dev.tactus.fingerprint.internal.ClassFiles.DeclaredField;
import dev.tactus.fingerprint.internal.Reach;
import dev.tactus.fingerprint.internal.Reach.Site;
import dev.tactus.fingerprint.internal.Routine;
import dev.tactus.fingerprint.internal.Rules;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Refuses changes to what lives outside the state. Statics, engines and enum constants are shared
 * by all rooms, left out of snapshots, and not rolled back.
 */
final class SharedData implements Inspector {
  private final Rules rules;
  private final Reach reach;
  private final Mutations mutations;
  private final Set<Routine> runInPlay = new HashSet<>();

  SharedData(Rules rules, Mutations mutations) {
    this.rules = rules;
    this.mutations = mutations;
    reach = rules.reach();
    for (Routine routine : reach.methods()) {
      boolean prepares =
          routine.is("<clinit>")
              || (routine.is("<init>") && !isPartOfState(routine.owner().name))
              || (routine.is("<init>") && (routine.owner().access & Opcodes.ACC_ENUM) != 0);
      Site cause = reach.cause(routine);
      boolean isRoot = cause == null || !reach.methods().contains(cause.routine());
      if (reach.callbacks().contains(routine) || (isRoot && !prepares)) {
        markInPlay(routine);
      }
      markKeptLambdas(routine);
    }
  }

  @Override
  public Optional<String> inspect(Site site) {
    if (site.instruction() instanceof FieldInsnNode access) {
      DeclaredField declared = rules.classes().resolve(access);
      Optional<String> problem =
          declared == null ? Optional.empty() : inspectField(site, access, declared);
      if (problem.isPresent()) {
        return problem;
      }
    }
    return runInPlay.contains(site.routine())
        ? Shared.first(mutations.changedBy(site))
            .map(
                shared ->
                    "This changes what "
                        + shared
                        + " holds, which is not rolled back or sent to other peers."
                        + " Keep it in the state, or in a local variable.")
        : Optional.empty();
  }

  private Optional<String> inspectField(Site site, FieldInsnNode access, DeclaredField declared) {
    Optional<Shared> shared = mutations.origins().sharedField(access);
    // Eclipse's compiler fills the tables of its enum switches on first use.
    boolean isFinal = (declared.field().access & (Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC)) != 0;
    boolean initialises =
        site.routine().owner().equals(declared.owner())
            && site.routine().is(access.getOpcode() == Opcodes.PUTSTATIC ? "<clinit>" : "<init>")
            && access.getOpcode() != Opcodes.GETSTATIC;
    if (shared.isPresent() && !isFinal && !initialises) {
      return Optional.of(
          "The value of "
              + shared.get()
              + " can change, and is not rolled back or sent to other peers."
              + " Make it final, or keep it in the state.");
    }
    if (access.getOpcode() != Opcodes.PUTFIELD) {
      return Optional.empty();
    }
    if ((declared.owner().access & Opcodes.ACC_ENUM) != 0 && !site.routine().is("<init>")) {
      return Optional.of(
          "This changes "
              + Names.member(access.owner, access.name)
              + ", but a snapshot holds only the name of an enum constant. Keep it in the state.");
    }
    return isPartOfState(access.owner) && isMutable(Type.getType(access.desc))
        ? Shared.first(mutations.origins().ofOperand(site, 1))
            .map(
                source ->
                    "This puts an object from "
                        + source
                        + " into the state, where every room would change it. Store a copy.")
        : Optional.empty();
  }

  private boolean isPartOfState(String name) {
    return rules.decoded().stream()
        .anyMatch(type -> !type.isRecord() && ClassFiles.nameOf(type).equals(name));
  }

  private boolean isMutable(Type type) {
    ClassNode own =
        type.getSort() == Type.OBJECT ? rules.classes().find(type.getInternalName()) : null;
    return type.getSort() == Type.ARRAY
        || (own != null
            && own.fields.stream()
                .anyMatch(it -> (it.access & (Opcodes.ACC_FINAL | Opcodes.ACC_STATIC)) == 0));
  }

  // A lambda that an initialiser does not run on the spot is being kept for later.
  private void markKeptLambdas(Routine routine) {
    for (AbstractInsnNode instruction : routine.code().instructions) {
      Call body = Call.of(instruction);
      if (body != null
          && instruction instanceof InvokeDynamicInsnNode
          && reach.flow(routine).users(instruction).stream()
              .noneMatch(it -> it instanceof MethodInsnNode to && to.name.startsWith("forEach"))) {
        reach.targets(body).forEach(this::markInPlay);
      }
    }
  }

  private void markInPlay(Routine routine) {
    if (runInPlay.add(routine)) {
      for (AbstractInsnNode instruction : routine.code().instructions) {
        Call call = Call.of(instruction);
        if (call != null) {
          reach.targets(call).forEach(this::markInPlay);
        }
      }
    }
  }
}
