package dev.tactus.wasm.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;
import java.lang.runtime.ObjectMethods;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Makes a record's {@code equals} treat NaN as equal to itself, and -0.0 as unlike 0.0. */
final class RecordEquality implements BootstrapMethodSubstitutor {
  static final MethodReference BOOTSTRAP =
      new MethodReference(
          ObjectMethods.class,
          "bootstrap",
          MethodHandles.Lookup.class,
          String.class,
          TypeDescriptor.class,
          Class.class,
          String.class,
          MethodHandle[].class,
          Object.class);

  private final ObjectMethodsSubstitutor standard = new ObjectMethodsSubstitutor();

  @Override
  public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter emitter) {
    ValueEmitter result = standard.substitute(site, emitter);
    // The method holds nothing but what was just generated, whose only arithmetic is comparison.
    for (Instruction instruction : ProgramEdits.of(emitter.getProgram())) {
      if (instruction instanceof BinaryInstruction binary) {
        if (binary.getOperandType() == NumericOperandType.DOUBLE) {
          ProgramEdits.replaceWithCall(binary, compare(Double.class, double.class));
        } else if (binary.getOperandType() == NumericOperandType.FLOAT) {
          ProgramEdits.replaceWithCall(binary, compare(Float.class, float.class));
        }
      }
    }
    return result;
  }

  private static MethodReference compare(Class<?> box, Class<?> primitive) {
    return new MethodReference(box, "compare", primitive, primitive, int.class);
  }
}
