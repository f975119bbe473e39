package dev.tactus.fingerprint.spi;

import dev.tactus.fingerprint.spi.Reach.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds where values are turned into text, which happens without a visible call of toString. */
public final class Text {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final Set<String> CONVERSIONS =
      Set.of(
          "java/lang/String.valueOf",
          "java/lang/StringBuilder.append",
          "java/lang/StringBuilder.insert",
          "java/util/Objects.toString");

  private Text() {}

  /** Returns the types that an instruction turns into text, unless that is only for a message. */
  public static List<Type> typesShown(Site site, Reach reach) {
    AbstractInsnNode instruction = site.instruction();
    Call call = Call.of(instruction);
    var shown = new ArrayList<Type>();
    if (isConcatenation(instruction)) {
      shown.addAll(List.of(Type.getArgumentTypes(((InvokeDynamicInsnNode) instruction).desc)));
    } else if (instruction instanceof InvokeDynamicInsnNode generated && call == null) {
      if (generated.name.equals("toString")) {
        for (Object argument : generated.bsmArgs) {
          if (argument instanceof Handle component) {
            shown.add(Type.getType(component.getDesc()));
          }
        }
      }
    } else if (call != null && isArrayText(call)) {
      shown.add(OBJECT);
    } else if (call != null && isConversion(call)) {
      int last = call.operandTypes().size() - 1;
      Type declared = call.operandTypes().get(last);
      if (instruction instanceof InvokeDynamicInsnNode reference) {
        Type[] actual = ((Type) reference.bsmArgs[2]).getArgumentTypes();
        shown.add(actual.length == 0 ? declared : actual[actual.length - 1]);
      } else if (declared.equals(OBJECT)) {
        shown.addAll(reach.flow(site.routine()).types(instruction, last));
      } else if (declared.getSort() != Type.ARRAY) {
        shown.add(declared);
      }
    }
    return shown.isEmpty() || isOnlyForMessage(site, reach) ? List.of() : shown;
  }

  /** Returns whether the text of a type is made of its items' texts, whatever their classes. */
  static boolean showsItems(Type type, ClassFiles classes) {
    String name = type.getInternalName();
    return ClassFiles.isJdk(name)
        && classes.ancestors(name).stream()
            .anyMatch(it -> it.matches("java/util/(Collection|Map|Map\\$Entry|Optional)"));
  }

  /** Returns whether an instruction's result ends up nowhere but in the message of an exception. */
  public static boolean isOnlyForMessage(Site site, Reach reach) {
    return isOnlyForMessage(site.instruction(), reach.flow(site.routine()), new HashSet<>());
  }

  private static boolean isOnlyForMessage(
      AbstractInsnNode value, Flow flow, Set<AbstractInsnNode> seen) {
    if (!seen.add(value)) {
      return true;
    }
    Set<AbstractInsnNode> users = flow.users(value);
    return !users.isEmpty()
        && users.stream()
            .allMatch(
                user ->
                    takesMessage(user, flow)
                        || (isConcatenation(user) && isOnlyForMessage(user, flow, seen)));
  }

  private static boolean takesMessage(AbstractInsnNode user, Flow flow) {
    if (!(user instanceof MethodInsnNode call)) {
      return false;
    }
    boolean isThrown =
        call.name.equals("<init>")
            && flow.sources(call, 0).stream()
                .flatMap(created -> flow.users(created).stream())
                .anyMatch(next -> next.getOpcode() == Opcodes.ATHROW);
    return isThrown || call.owner.equals("dev/tactus/engine/InvalidEvent");
  }

  private static boolean isConversion(Call call) {
    return CONVERSIONS.contains(call.owner() + "." + call.name()) || call.isToString();
  }

  private static boolean isArrayText(Call call) {
    return call.owner().equals("java/util/Arrays")
        && call.descriptor().equals("([Ljava/lang/Object;)Ljava/lang/String;");
  }

  private static boolean isConcatenation(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode dynamic
        && dynamic.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory");
  }
}
