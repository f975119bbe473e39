package dev.tactus.wasm.internal;

import dev.tactus.wasm.internal.shim.Operators;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Replaces the operators that TeaVM gets wrong with calls of {@link Operators}. */
final class OperatorCorrections {
  // TeaVM's allocator and start-up code run where no exception can be thrown.
  private static final List<String> LEFT_ALONE =
      List.of(Operators.class.getName(), "org.teavm.runtime.", "org.teavm.backend.");

  private OperatorCorrections() {}

  static void apply(ClassHolder type) {
    if (LEFT_ALONE.stream().noneMatch(type.getName()::startsWith)) {
      type.getMethods().forEach(OperatorCorrections::correct);
    }
  }

  private static void correct(MethodHolder method) {
    List<Instruction> instructions = ProgramEdits.of(method.getProgram());
    Map<Variable, Long> constants = constants(instructions);
    for (Instruction instruction : instructions) {
      if (instruction instanceof BinaryInstruction binary) {
        correctBinary(binary, constants.getOrDefault(binary.getSecondOperand(), 0L) > 0);
      } else if (instruction instanceof NegateInstruction negate) {
        correctNegation(negate);
      } else if (instruction instanceof ConstructArrayInstruction array) {
        if (constants.getOrDefault(array.getSize(), -1L) < 0) {
          checkSize(array, array.getSize());
        }
      } else if (instruction instanceof ConstructMultiArrayInstruction array) {
        array.getDimensions().forEach(size -> checkSize(array, size));
      }
    }
  }

  private static Map<Variable, Long> constants(List<Instruction> instructions) {
    var constants = new HashMap<Variable, Long>();
    for (Instruction instruction : instructions) {
      if (instruction instanceof IntegerConstantInstruction constant) {
        constants.put(constant.getReceiver(), (long) constant.getConstant());
      } else if (instruction instanceof LongConstantInstruction constant) {
        constants.put(constant.getReceiver(), constant.getConstant());
      }
    }
    return constants;
  }

  private static void correctBinary(BinaryInstruction binary, boolean byPositiveConstant) {
    Class<?> type = javaType(binary.getOperandType());
    boolean mayTrap = isIntegral(type) && !byPositiveConstant;
    if (binary.getOperation() == BinaryOperation.DIVIDE && mayTrap) {
      ProgramEdits.replaceWithCall(binary, operator("divide", type, type, type));
    } else if (binary.getOperation() == BinaryOperation.MODULO && (mayTrap || !isIntegral(type))) {
      ProgramEdits.replaceWithCall(binary, operator("remainder", type, type, type));
    }
  }

  private static void correctNegation(NegateInstruction negate) {
    Class<?> type = javaType(negate.getOperandType());
    if (!isIntegral(type)) {
      negate.replace(
          ProgramEdits.call(
              negate, operator("negate", type, type), negate.getReceiver(), negate.getOperand()));
    }
  }

  private static void checkSize(Instruction allocation, Variable size) {
    allocation.insertPrevious(
        ProgramEdits.call(
            allocation, operator("checkArraySize", int.class, void.class), null, size));
  }

  private static MethodReference operator(String name, Class<?>... signature) {
    return new MethodReference(Operators.class, name, signature);
  }

  private static boolean isIntegral(Class<?> type) {
    return type == int.class || type == long.class;
  }

  private static Class<?> javaType(NumericOperandType type) {
    return switch (type) {
      case INT -> int.class;
      case LONG -> long.class;
      case FLOAT -> float.class;
      case DOUBLE -> double.class;
    };
  }
}
