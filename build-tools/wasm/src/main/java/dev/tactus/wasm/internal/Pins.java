package dev.tactus.wasm.internal;

import java.util.function.Predicate;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.util.DefinitionExtractor;

/**
 * TeaVM deletes an instruction whose result is unused, even one that may throw or start a static
 * initialiser. A pin is a pretended use, which is taken out again before code is written.
 */
final class Pins {
  private static final FieldReference SINK = new FieldReference(Pins.class.getName(), "sink");

  private Pins() {}

  /** Holds until null checks and class initialisation are instructions of their own. */
  static boolean hasEffectBeforeChecks(Instruction instruction) {
    return instruction instanceof GetFieldInstruction
        || instruction instanceof ArrayLengthInstruction
        || instruction instanceof CloneArrayInstruction
        || mayThrow(instruction);
  }

  static boolean mayThrow(Instruction instruction) {
    return instruction instanceof GetElementInstruction
        || (instruction instanceof CastInstruction cast && !cast.isWeak());
  }

  static void add(Program program, Predicate<Instruction> needsPin) {
    var definitions = new DefinitionExtractor();
    for (Instruction instruction : ProgramEdits.of(program)) {
      if (needsPin.test(instruction)) {
        instruction.acceptVisitor(definitions);
        var pin = new PutFieldInstruction();
        pin.setField(SINK);
        pin.setFieldType(ValueType.VOID);
        pin.setValue(definitions.getDefinedVariables()[0]);
        instruction.insertNext(pin);
      }
    }
  }

  static void remove(Program program) {
    for (Instruction instruction : ProgramEdits.of(program)) {
      if (instruction instanceof PutFieldInstruction store && store.getField().equals(SINK)) {
        store.delete();
      }
    }
  }
}
