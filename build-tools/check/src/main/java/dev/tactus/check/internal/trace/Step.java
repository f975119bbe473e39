package dev.tactus.check.internal.trace;

import dev.tactus.fingerprint.spi.Routine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** One instruction in one run of a method, and what it was found to do there. */
public final class Step {
  /**
   * A read or a write of one cell of some things.
   *
   * @param stored what a write puts there, if that is an object
   */
  public record Access(PossibleValues holders, String cell, @Nullable PossibleValues stored) {}

  final Run run;
  private final AbstractInsnNode instruction;
  private final Scope scope;
  final Set<Run> callees = new LinkedHashSet<>(0);
  final List<Access> reads = new ArrayList<>(0);
  final List<Access> writes = new ArrayList<>(0);
  final Set<Thing> observed = new LinkedHashSet<>(0);
  List<PossibleValues> operands = List.of();
  @Nullable String initialised;
  boolean callsPlatform;

  Step(Run run, AbstractInsnNode instruction, Scope scope) {
    this.run = run;
    this.instruction = instruction;
    this.scope = scope;
  }

  public Routine routine() {
    return run.routine;
  }

  public AbstractInsnNode instruction() {
    return instruction;
  }

  public Scope scope() {
    return scope;
  }

  public List<Access> reads() {
    return reads;
  }

  public List<Access> writes() {
    return writes;
  }

  /** Returns the operands of a call, with its receiver first, or of a comparison. */
  public List<PossibleValues> operands() {
    return operands;
  }

  /** Returns the hash tables whose order, and the unstable texts whose content, it depends on. */
  public Set<Thing> observed() {
    return observed;
  }

  /** Returns the class that it makes the JVM initialise, if any. */
  public @Nullable String initialised() {
    return initialised;
  }

  /** Returns whether it is a call that may run code for which there are no class files. */
  public boolean callsPlatform() {
    return callsPlatform;
  }

  /** Returns the step that leads here by the shortest way, or null if Tactus calls this method. */
  public @Nullable Step caller() {
    return run.cause;
  }

  /** Returns whether this is the call for which a lambda or a method reference stands. */
  public boolean isLambdaCall() {
    return run.isLambdaCall;
  }

  void read(PossibleValues holders, String cell) {
    reads.add(new Access(holders, cell, null));
  }

  void write(PossibleValues holders, String cell, @Nullable PossibleValues stored) {
    writes.add(new Access(holders, cell, stored));
  }
}
