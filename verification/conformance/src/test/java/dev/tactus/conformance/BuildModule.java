package dev.tactus.conformance;

import dev.tactus.wasm.WasmBuild;
import java.nio.file.Path;
import java.util.List;

/** Compiles a main class into a module, in a process of the JDK whose classes it is to hold. */
public final class BuildModule {
  private BuildModule() {}

  public static void main(String[] arguments) {
    build(arguments[0], List.of(), Path.of(arguments[1]));
  }

  static void build(String mainClass, List<Path> classPath, Path module) {
    WasmBuild.of(mainClass)
        .classPath(classPath)
        .stampFile(Path.of(module + ".stamp"))
        .writeTo(module);
  }
}
