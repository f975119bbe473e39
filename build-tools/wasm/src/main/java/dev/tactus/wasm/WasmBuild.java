package dev.tactus.wasm;

import dev.tactus.wasm.internal.BuildStamp;
import dev.tactus.wasm.internal.Compilation;
import dev.tactus.wasm.internal.ModuleFiles;
import dev.tactus.wasm.internal.PageScripts;
import dev.tactus.wasm.spi.GameClassLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a main class, and all that it reaches, to WebAssembly GC. A page runs the result with:
 *
 * <pre>{@code
 * import { load } from "./runtime.js";
 * (await load("game.wasm")).exports.main([]);
 * }</pre>
 *
 * <p>The loader's {@code explain(error, "game.wasm")} gives the class, message and Java lines of
 * what a module threw.
 */
public final class WasmBuild {
  /** The name of the JavaScript module that loads a compiled one. */
  public static final String LOADER = "runtime.js";

  private final String mainClass;
  private List<Path> classPath = List.of();
  private @Nullable Path stampFile;
  private boolean debug;
  private boolean compress;

  private WasmBuild(String mainClass) {
    this.mainClass = mainClass;
  }

  /** Begins a build of the class with this binary name. */
  public static WasmBuild of(String mainClass) {
    return new WasmBuild(mainClass);
  }

  /** Sets the jars and folders that are searched before the thread's context class loader. */
  public WasmBuild classPath(List<Path> entries) {
    classPath = List.copyOf(entries);
    return this;
  }

  /** Lists the build's inputs in {@code file}, and skips a later build if none has changed. */
  public WasmBuild stampFile(Path file) {
    stampFile = file;
    return this;
  }

  /** Keeps method names, so that a browser's stack traces can be read. The module is larger. */
  public WasmBuild debug(boolean keepNames) {
    debug = keepNames;
    return this;
  }

  /** Also writes a Brotli copy of the module and its loader, which Tactus's server prefers. */
  public WasmBuild compress(boolean withBrotli) {
    compress = withBrotli;
    return this;
  }

  /**
   * Writes the file {@code module}, and beside it {@link #LOADER}, the module's source map and
   * inline scripts, and {@code NOTICE.txt} with the licences of the code in it.
   *
   * @return false if they were up to date
   * @throws WasmBuildFailure if the code cannot run in a browser
   */
  public boolean writeTo(Path module) {
    try (var classes = new GameClassLoader(classPath)) {
      var files = new ModuleFiles(module, compress);
      var stamp = new BuildStamp(mainClass + " " + debug + " " + compress, classes, files.paths());
      if (stampFile != null && stamp.matches(stampFile)) {
        return false;
      }
      files.write(Compilation.compile(mainClass, classes, debug, module.getFileName().toString()));
      if (stampFile != null) {
        stamp.write(stampFile);
      }
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write " + module, e);
    }
  }

  /** Writes Brotli copies of the standard page's scripts into a game's folder of classes. */
  public static void compressScripts(List<Path> classPath, Path classes) throws IOException {
    PageScripts.compress(classPath, classes);
  }
}
