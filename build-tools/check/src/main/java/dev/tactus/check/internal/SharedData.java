package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Scope;
import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Step.Access;
import dev.tactus.check.internal.trace.Thing;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.ClassFiles.DeclaredField;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Refuses changes to what the rules read outside the state. Statics, engines and enum constants are
 * shared by all rooms, left out of snapshots, and not rolled back.
 */
final class SharedData implements MistakeFinder {
  private final Trace trace;
  private final ClassFiles classes;
  private final Holdings holdings;
  private final Set<String> module;

  SharedData(Trace trace, ClassFiles classes, Holdings holdings, Set<String> module) {
    this.module = module;
    this.trace = trace;
    this.classes = classes;
    this.holdings = holdings;
  }

  @Override
  public Optional<String> inspect(Step step) {
    return inspectRead(step).or(() -> inspectOther(step)).or(() -> inspectStored(step));
  }

  /** Inspects a step that may be no part of the rules. */
  Optional<String> inspectOther(Step step) {
    for (Access write : step.writes()) {
      for (Thing holder : write.holders().things()) {
        String problem = holder.scope().isConstant() ? inspect(step, holder, write.cell()) : null;
        if (problem != null) {
          return Optional.of(problem);
        }
      }
    }
    return Optional.empty();
  }

  private @Nullable String inspect(Step step, Thing holder, String cell) {
    Scope writer = step.scope().root();
    DeclaredField declared = holdings.field(holder, cell);
    boolean isRead = trace.isRead(holder, cell);
    // Eclipse's compiler fills the tables of its enum switches on first use.
    if ((declared != null && (declared.field().access & Opcodes.ACC_SYNTHETIC) != 0)
        || writer.kind() == Kind.ENGINE
        || (writer.kind() == Kind.INITIALISER && writer.owner().equals(holder.scope().owner()))
        || (!isRead && (writer.kind() != Kind.PLAY || holder.form() == Form.STATICS))) {
      return null;
    }
    String field = holdings.describe(holder, cell);
    String target = holdings.isHolder(holder) ? field : "what " + field + " holds";
    return switch (writer.kind()) {
      case PLAY ->
          classes.ancestors(holder.type()).contains("java/lang/Enum") && !holdings.isHolder(holder)
              ? "This changes "
                  + SourceNames.member(holder.type(), cell)
                  + ", but a snapshot holds only the name of an enum constant. Keep it in the state."
              : "This changes "
                  + target
                  + ", which is not rolled back or sent to other peers."
                  + " Keep it in the state, or in a local variable.";
      case INITIALISER ->
          "Loading "
              + SourceNames.simple(writer.owner())
              + " changes "
              + target
              + ", so the rules depend on which classes a peer has loaded, and in which order."
              + " Fill it in its own class's initialiser, or use an enum.";
      default ->
          "This changes "
              + target
              + ", which the rules read, and other peers do not run this code."
              + " Work on a copy, or pass the value in the room's options or in the state.";
    };
  }

  // Code in other modules is not seen, so what it could assign must be final. A library's settings
  // cannot be made so, and pass if this module leaves them alone.
  private Optional<String> inspectRead(Step step) {
    if (!(step.instruction() instanceof FieldInsnNode access)
        || step.scope().find(Kind.LOG) != null) {
      return Optional.empty();
    }
    DeclaredField declared = classes.resolve(access);
    return step.reads().stream()
        .flatMap(read -> read.holders().things().stream())
        .filter(holder -> declared != null && holdings.isHolder(holder) && isOpen(declared))
        .findFirst()
        .map(
            holder ->
                "The value of "
                    + holdings.describe(holder, access.name)
                    + " can change, and is not rolled back or sent to other peers."
                    + " Make it final, or keep it in the state.");
  }

  private boolean isOpen(DeclaredField declared) {
    int access = declared.field().access;
    return module.contains(declared.owner().name)
        && (access & (Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC)) == 0
        && ((access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0
            || declared.owner().methods.stream().anyMatch(it -> isSetter(it, declared)));
  }

  private static boolean isSetter(MethodNode method, DeclaredField declared) {
    if ((method.access & Opcodes.ACC_PUBLIC) == 0 || method.name.startsWith("<")) {
      return false;
    }
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof FieldInsnNode write
          && List.of(Opcodes.PUTSTATIC, Opcodes.PUTFIELD).contains(write.getOpcode())
          && write.owner.equals(declared.owner().name)
          && write.name.equals(declared.field().name)) {
        return true;
      }
    }
    return false;
  }

  private Optional<String> inspectStored(Step step) {
    return step.writes().stream()
        .filter(
            it -> it.holders().things().stream().anyMatch(to -> holdings.isState(to, it.cell())))
        .flatMap(write -> Optional.ofNullable(write.stored()).stream())
        .flatMap(stored -> stored.things().stream())
        .filter(thing -> thing.scope().isConstant() && isMutable(thing))
        .findFirst()
        .map(
            constant ->
                "This puts an object from "
                    + holdings.describe(constant, "")
                    + " into the state, where every room would change it. Store a copy.");
  }

  // A state refers to a constant of the game's own classes by identity, but fills these in place.
  private static boolean isMutable(Thing thing) {
    return thing.form() == Form.EXACT
        && thing.type().matches("\\[.*|java/util/\\w+|dev/tactus/rng/.*");
  }
}
