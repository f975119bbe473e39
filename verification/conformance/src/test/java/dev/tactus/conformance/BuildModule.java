package dev.tactus.conformance;

import dev.tactus.wasm.WasmBuild;
import java.nio.file.Path;

/** Compiles a main class into a module, in a process of the JDK whose classes it is to hold. */
public final class BuildModule {
  private BuildModule() {}

  public static void main(String[] arguments) {
    WasmBuild.of(arguments[0])
        .stampFile(Path.of(arguments[1] + ".stamp"))
        .writeTo(Path.of(arguments[1]));
  }
}
