package dev.tactus.fingerprint.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A method as a call, a lambda or a method reference names it.
 *
 * @param dispatch how the code to run is chosen
 */
public record Call(String owner, String name, String descriptor, Dispatch dispatch) {
  /** How the code to run is chosen. */
  public enum Dispatch {
    /** There is no receiver. */
    STATIC,
    /** A constructor, or a call through {@code super}. */
    EXACT,
    /** By the class of the receiver. */
    VIRTUAL
  }

  /** Returns what an instruction calls, or makes a lambda of. Null for any other instruction. */
  public static @Nullable Call of(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      Dispatch dispatch =
          switch (call.getOpcode()) {
            case Opcodes.INVOKESTATIC -> Dispatch.STATIC;
            case Opcodes.INVOKESPECIAL -> Dispatch.EXACT;
            default -> Dispatch.VIRTUAL;
          };
      return new Call(call.owner, call.name, call.desc, dispatch);
    }
    if (instruction instanceof InvokeDynamicInsnNode lambda
        && lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      var target = (Handle) lambda.bsmArgs[1];
      Dispatch dispatch =
          switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Dispatch.STATIC;
            case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Dispatch.EXACT;
            default -> Dispatch.VIRTUAL;
          };
      return new Call(target.getOwner(), target.getName(), target.getDesc(), dispatch);
    }
    return null;
  }

  /** Returns whether this asks an object for its text. */
  public boolean isToString() {
    return dispatch == Dispatch.VIRTUAL && name.equals("toString") && descriptor.startsWith("()");
  }

  /** Returns the type of the receiver, if there is one, and then of each parameter. */
  public List<Type> operandTypes() {
    var types = new ArrayList<>(List.of(Type.getArgumentTypes(descriptor)));
    if (dispatch != Dispatch.STATIC) {
      types.add(0, Type.getObjectType(owner));
    }
    return types;
  }
}
