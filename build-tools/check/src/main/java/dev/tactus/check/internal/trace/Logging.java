package dev.tactus.check.internal.trace;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Recognises debug output. It leaves the rules for good, so it may show anything. */
public final class Logging {
  private static final Pattern MEMBERS =
      Pattern.compile(
          "java/lang/System\\.(out|err|getLogger)"
              + "|java/io/PrintStream\\.(print|println|printf|format|flush)"
              + "|java/lang/\\w+\\.printStackTrace"
              + "|(java/lang/System\\$Logger\\$|java/util/logging/)Level\\.[A-Z]+"
              + "|(java/lang/System\\$|java/util/logging/|org/slf4j/)Logger(Factory)?\\."
              + "(getLogger|getGlobal|log|trace|debug|info|warn|warning|error|severe|config"
              + "|fine|finer|finest)");
  private static final Pattern LEVEL_TESTS =
      Pattern.compile(
          "(java/lang/System\\$|java/util/logging/|org/slf4j/)Logger\\.is(Loggable|\\w+Enabled)");

  private Logging() {}

  /** Returns whether a method or a field only serves to write a line. */
  public static boolean isOutput(String owner, String name) {
    return MEMBERS.matcher(owner + "." + name).matches();
  }

  /** Returns whether an instruction asks how verbose a logger is. */
  public static boolean isLevelTest(@Nullable AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call && isLevelTest(call.owner, call.name);
  }

  static boolean isLevelTest(String owner, String name) {
    return LEVEL_TESTS.matcher(owner + "." + name).matches();
  }
}
