package dev.tactus.wasm.internal.shim;

import dev.tactus.engine.codec.spi.Generated;
import org.jspecify.annotations.Nullable;

/** Replaces {@code GeneratedClasses.of} with the classes that the build generated. */
public final class EmbeddedCodecs {
  private static @Nullable Entry newest;

  private EmbeddedCodecs() {}

  /** Returns the code that was embedded for {@code root}. */
  public static Generated of(Class<?> root, boolean state) {
    for (Entry entry = newest; entry != null; entry = entry.older) {
      if (entry.root == root && entry.state == state) {
        return entry.code;
      }
    }
    throw new IllegalStateException(
        "The build made no codec for " + root.getName() + ". Ask for it with a class literal.");
  }

  // Not public, as it replaces nothing. TeaVM does not check access.
  static void put(Class<?> root, boolean state, Generated code) {
    for (Entry entry = newest; entry != null; entry = entry.older) {
      if (entry.root == root && entry.state == state) {
        return;
      }
    }
    newest = new Entry(root, state, code, newest);
  }

  private record Entry(Class<?> root, boolean state, Generated code, @Nullable Entry older) {}
}
