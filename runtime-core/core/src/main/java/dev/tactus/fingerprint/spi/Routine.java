package dev.tactus.fingerprint.spi;

import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A method, a constructor or a static initialiser, and the class that declares it. */
public record Routine(ClassNode owner, MethodNode code) {
  /** Returns whether it has an access flag. */
  public boolean has(int flag) {
    return (code.access & flag) != 0;
  }

  /** Returns whether it has this name. */
  public boolean is(String name) {
    return code.name.equals(name);
  }
}
