package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.shim.Operators;
import org.teavm.backend.wasm.types.PreciseTypeInference;
import org.teavm.backend.wasm.types.PreciseValueType;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.CastInstruction;

/**
 * Lets null through a cast between unrelated classes. Where TeaVM can see that they are unrelated
 * it always throws, so this hides the value's class from it.
 */
final class UnrelatedCasts {
  static final MethodReference HIDE =
      new MethodReference(Operators.class, "asObject", Object.class, Object.class);

  private UnrelatedCasts() {}

  static void correct(Program program, MethodReference method, ClassHierarchy hierarchy) {
    var types = new PreciseTypeInference(program, method, hierarchy);
    for (Instruction instruction : ProgramEdits.of(program)) {
      if (instruction instanceof CastInstruction cast) {
        PreciseValueType known = types.typeOf(cast.getValue());
        if (known != null
            && isOutside(known.valueType, cast.getTargetType(), hierarchy)
            && isOutside(cast.getTargetType(), known.valueType, hierarchy)) {
          Variable hidden = program.createVariable();
          cast.insertPrevious(ProgramEdits.call(cast, HIDE, hidden, cast.getValue()));
          cast.setValue(hidden);
        }
      }
    }
  }

  private static boolean isOutside(ValueType type, ValueType other, ClassHierarchy hierarchy) {
    if (type instanceof ValueType.Object named) {
      ClassReader declared = hierarchy.getClassSource().get(named.getClassName());
      // TeaVM's own allocator casts addresses, which are no objects.
      if (declared == null
          || declared.hasModifier(ElementModifier.INTERFACE)
          || declared.getName().startsWith("org.teavm.")) {
        return false;
      }
    }
    return !(type instanceof ValueType.Primitive) && !hierarchy.isSuperType(type, other, false);
  }
}
