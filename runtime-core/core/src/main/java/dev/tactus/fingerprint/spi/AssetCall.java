package dev.tactus.fingerprint.spi;

import dev.tactus.engine.Assets;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A use of {@link Assets} in a game's code. The fingerprint, the check and the browser build all
 * learn from it what the call will return.
 */
public record AssetCall(Routine routine, AbstractInsnNode instruction) {
  private static final String ASSETS = Type.getInternalName(Assets.class);

  /** Returns the uses in {@code routine}, in order. */
  public static List<AssetCall> in(Routine routine) {
    var calls = new ArrayList<AssetCall>();
    for (AbstractInsnNode instruction : routine.code().instructions) {
      at(routine, instruction).ifPresent(calls::add);
    }
    return calls;
  }

  /** Returns the use that an instruction is, if it is one. */
  public static Optional<AssetCall> at(Routine routine, AbstractInsnNode instruction) {
    Call call = Call.of(instruction);
    return call != null && call.owner().equals(ASSETS)
        ? Optional.of(new AssetCall(routine, instruction))
        : Optional.empty();
  }

  /** Returns whether it asks for text, and not for bytes. */
  public boolean isText() {
    return instruction instanceof MethodInsnNode call && call.name.equals("text");
  }

  /**
   * Returns the text, or else a character from 0 to 255 for each byte.
   *
   * @throws IllegalArgumentException if the file cannot be told from the code, or cannot be read
   */
  public String content(ClassFiles classes) {
    var flow = new Flow(routine, classes);
    if (!(constant(flow, 0) instanceof Type type && constant(flow, 1) instanceof String name)) {
      throw new IllegalArgumentException(
          "The build cannot tell which asset this is. Give Assets a class literal and a constant"
              + " name, with one call for each file, and pass on what it returns.");
    }
    Class<?> owner = classes.load(type.getClassName());
    return isText()
        ? Assets.text(owner, name)
        : new String(Assets.bytes(owner, name), StandardCharsets.ISO_8859_1);
  }

  /** As {@link #content}, with the call's file and line in the message of a failure. */
  public String contentOrFailAtLine(ClassFiles classes) {
    try {
      return content(classes);
    } catch (IllegalArgumentException e) {
      AbstractInsnNode at = instruction;
      while (at != null && !(at instanceof LineNumberNode)) {
        at = at.getPrevious();
      }
      String place =
          at instanceof LineNumberNode number
              ? routine.owner().sourceFile + ":" + number.line
              : routine.owner().name;
      throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
    }
  }

  /** Returns the class file that the asset is found by, and the asset, once it has been read. */
  List<String> files(ClassFiles classes) {
    var flow = new Flow(routine, classes);
    String owner = ((Type) Objects.requireNonNull(constant(flow, 0))).getInternalName();
    String name = String.valueOf(constant(flow, 1));
    String folder = owner.substring(0, owner.lastIndexOf('/') + 1);
    return List.of(owner + ".class", name.startsWith("/") ? name.substring(1) : folder + name);
  }

  private @Nullable Object constant(Flow flow, int operand) {
    Set<AbstractInsnNode> sources = flow.sources(instruction, operand);
    return instruction instanceof MethodInsnNode
            && sources.size() == 1
            && sources.iterator().next() instanceof LdcInsnNode constant
        ? constant.cst
        : null;
  }
}
