package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Thing;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Flow;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Refuses {@code ==} on values whose identity differs between peers. */
final class Identities implements MistakeFinder {
  private static final Set<String> WITHOUT_IDENTITY =
      Set.of("java/lang/String", "java/lang/Number", "java/lang/Character", "java/lang/Record");

  private final Trace trace;
  private final ClassFiles classes;

  Identities(Trace trace, ClassFiles classes) {
    this.trace = trace;
    this.classes = classes;
  }

  @Override
  public Optional<String> inspect(Step step) {
    int opcode = step.instruction().getOpcode();
    return (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE)
            && !step.routine().is("equals")
        ? inspectIdentity(step)
        : Optional.empty();
  }

  private Optional<String> inspectIdentity(Step step) {
    Flow flow = trace.outline(step.routine()).flow();
    Stream<String> declared =
        Stream.of(0, 1)
            .flatMap(operand -> flow.types(step.instruction(), operand).stream())
            .map(Type::getInternalName);
    Stream<String> onBothSides =
        fallsBackOnEquals(step)
            ? Stream.empty()
            : typesOf(step, 0).filter(type -> typesOf(step, 1).anyMatch(type::equals));
    return Stream.concat(declared, onBothSides)
        .filter(type -> classes.ancestors(type).stream().anyMatch(WITHOUT_IDENTITY::contains))
        .findFirst()
        .map(
            type ->
                "== on type "
                    + SourceNames.simple(type)
                    + " compares identity, which a snapshot does not keep. Use equals.");
  }

  private static Stream<String> typesOf(Step step, int operand) {
    return step.operands().get(operand).things().stream().map(Thing::type);
  }

  private static boolean fallsBackOnEquals(Step step) {
    for (AbstractInsnNode instruction : step.routine().code().instructions) {
      if (instruction instanceof MethodInsnNode call && call.name.matches("equals|compare(To)?")) {
        return true;
      }
    }
    return false;
  }
}
