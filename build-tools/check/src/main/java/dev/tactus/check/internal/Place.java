package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Step;
import dev.tactus.fingerprint.spi.Routine;
import java.util.Objects;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** A line of source, which is 0 if it is not known. */
record Place(Routine routine, int line) {
  static Place of(Step step) {
    return of(step.routine(), step.instruction());
  }

  static Place of(Routine routine, AbstractInsnNode instruction) {
    for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode number) {
        return new Place(routine, number.line);
      }
    }
    return new Place(routine, 0);
  }

  String file() {
    return Objects.requireNonNullElse(
        routine.owner().sourceFile, SourceNames.simple(routine.owner().name) + ".class");
  }

  /** Returns it as a stack trace would show it. */
  String frame() {
    return routine.owner().name.replace('/', '.') + "." + routine.code().name + "(" + this + ")";
  }

  @Override
  public String toString() {
    return line > 0 ? file() + ":" + line : file();
  }
}
