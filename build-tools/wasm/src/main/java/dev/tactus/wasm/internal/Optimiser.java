package dev.tactus.wasm.internal;

import java.util.ArrayList;
import java.util.List;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.optimization.ArrayUnwrapMotion;
import org.teavm.model.optimization.ClassInitElimination;
import org.teavm.model.optimization.ConstantConditionElimination;
import org.teavm.model.optimization.GlobalValueNumbering;
import org.teavm.model.optimization.MethodOptimization;
import org.teavm.model.optimization.MethodOptimizationContext;
import org.teavm.model.optimization.RedundantJumpElimination;
import org.teavm.model.optimization.RedundantNullCheckElimination;
import org.teavm.model.optimization.RedundantPhiElimination;
import org.teavm.model.optimization.RepeatedFieldReadElimination;
import org.teavm.model.optimization.ScalarReplacement;
import org.teavm.model.optimization.UnreachableBasicBlockElimination;
import org.teavm.model.optimization.UnusedVariableElimination;

/**
 * Runs those of TeaVM's passes that keep a method's meaning. Loop-invariant motion is not among
 * them: it moves a check ahead of earlier effects, and out of its {@code try}. Browsers do their
 * own.
 */
final class Optimiser implements MethodOptimizationContext {
  private static final MethodReference ANY_CALL =
      new MethodReference(Optimiser.class, "anyCall", void.class);

  private final MethodReader method;
  private final ClassHierarchy hierarchy;

  Optimiser(MethodReader method, ClassReaderSource classes) {
    this.method = method;
    hierarchy = new ClassHierarchy(classes);
  }

  void run(Program program) {
    boolean changed = program.basicBlockCount() > 0;
    while (changed) {
      changed = false;
      for (MethodOptimization pass : passes(program)) {
        changed |= pass.optimize(this, program);
      }
    }
  }

  @Override
  public MethodReader getMethod() {
    return method;
  }

  @Override
  public DependencyInfo getDependencyInfo() {
    throw new UnsupportedOperationException("A kept result must not depend on the whole program");
  }

  @Override
  public ClassReaderSource getClassSource() {
    return hierarchy.getClassSource();
  }

  @Override
  public ClassHierarchy getHierarchy() {
    return hierarchy;
  }

  private List<MethodOptimization> passes(Program program) {
    var passes = new ArrayList<MethodOptimization>();
    passes.add(new RedundantJumpElimination());
    passes.add(new ArrayUnwrapMotion());
    // It makes locals of fields, whose stores would lie inside the ranges of handlers.
    if (!hasHandlers(program)) {
      passes.add(new ScalarReplacement());
    }
    // It takes a call of an interface's method to have initialised the interface.
    if (initialisations(program).stream().noneMatch(this::isOfInterface)) {
      passes.add(new ClassInitElimination());
    }
    passes.add(Optimiser::reuseFieldReads);
    passes.add(new GlobalValueNumbering(false));
    passes.add(new RedundantNullCheckElimination());
    passes.add(new ConstantConditionElimination());
    passes.add(new RedundantJumpElimination());
    passes.add(new UnreachableBasicBlockElimination());
    passes.add(new UnusedVariableElimination());
    passes.add(new RedundantPhiElimination());
    passes.add((context, code) -> NullChoices.replace(code));
    passes.add((context, code) -> EmptyBranches.remove(code));
    passes.add((context, code) -> IdleHandlers.remove(code));
    passes.add(new UnreachableBasicBlockElimination());
    return passes;
  }

  // The pass knows that a call may change any field, but not that a static initialiser may.
  private static boolean reuseFieldReads(MethodOptimizationContext context, Program program) {
    List<InitClassInstruction> initialisations = initialisations(program);
    initialisations.forEach(it -> it.insertNext(ProgramEdits.call(it, ANY_CALL, null)));
    boolean changed = new RepeatedFieldReadElimination().optimize(context, program);
    initialisations.forEach(it -> it.getNext().delete());
    return changed;
  }

  private boolean isOfInterface(InitClassInstruction initialisation) {
    ClassReader type = getClassSource().get(initialisation.getClassName());
    return type != null && type.hasModifier(ElementModifier.INTERFACE);
  }

  private static List<InitClassInstruction> initialisations(Program program) {
    var found = new ArrayList<InitClassInstruction>();
    for (Instruction instruction : ProgramEdits.of(program)) {
      if (instruction instanceof InitClassInstruction initialisation) {
        found.add(initialisation);
      }
    }
    return found;
  }

  private static boolean hasHandlers(Program program) {
    for (BasicBlock block : program.getBasicBlocks()) {
      if (!block.getTryCatchBlocks().isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
