package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.bytecode.JdkClasses;
import dev.tactus.wasm.internal.shim.ArrayChecks;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayElementType;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/** Adds the test that throws {@link ArrayStoreException}, where a store might fail it. */
final class ArrayStores {
  private static final MethodReference CHECK =
      new MethodReference(
          ArrayChecks.class, "checkStore", Object[].class, int.class, Object.class, void.class);

  private ArrayStores() {}

  static void check(MethodHolder method) {
    if (storesIntoItsOwnArrays(method)) {
      return;
    }
    List<Instruction> instructions = ProgramEdits.of(method.getProgram());
    Map<Variable, Instruction> origins = ProgramEdits.origins(instructions);
    for (Instruction instruction : instructions) {
      if (instruction instanceof PutElementInstruction store
          && store.getType() == ArrayElementType.OBJECT
          && origins.get(store.getArray()) instanceof UnwrapArrayInstruction unwrap
          && !surelyHolds(origins.get(unwrap.getArray()), origins.get(store.getValue()))) {
        store.insertPrevious(
            ProgramEdits.call(
                store, CHECK, null, unwrap.getArray(), store.getIndex(), store.getValue()));
      }
    }
  }

  private static boolean storesIntoItsOwnArrays(MethodHolder method) {
    String owner = method.getOwnerName().replace('.', '/');
    return JdkClasses.includes(owner)
        ? !owner.startsWith("java/util/Arrays") && !method.getName().equals("toArray")
        : owner.startsWith("java/") || owner.startsWith("org/teavm/");
  }

  // Spares most literals and variable arguments.
  private static boolean surelyHolds(@Nullable Instruction array, @Nullable Instruction value) {
    if (!(array instanceof ConstructArrayInstruction made)) {
      return false;
    }
    ValueType item = made.getItemType();
    return item.isObject(Object.class)
        || (value instanceof StringConstantInstruction && item.isObject(String.class))
        || (value instanceof ConstructInstruction object && item.isObject(object.getType()))
        || (value instanceof GetFieldInstruction field && item.equals(field.getFieldType()))
        || (value instanceof ConstructArrayInstruction row
            && item.equals(ValueType.arrayOf(row.getItemType())));
  }
}
