package dev.tactus.wasm.internal;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A module's file, and the files that go beside it. */
public final class ModuleFiles {
  private final Path module;
  private final Path loader;
  private final Path sourceMap;
  private final Path scripts;
  private final Path notice;
  private final boolean compress;

  /** Where Brotli's native library does not run, nothing is compressed and servers use gzip. */
  public ModuleFiles(Path module, boolean compress) {
    this.module = module;
    this.compress = compress && Brotli4jLoader.isAvailable();
    loader = module.resolveSibling(WasmBuild.LOADER);
    sourceMap = withSuffix(module, ".map");
    scripts = withSuffix(module, ".js");
    notice = module.resolveSibling("NOTICE.txt");
  }

  /** Returns the files that {@link #write} leaves. */
  public List<Path> paths() {
    var paths = new ArrayList<>(List.of(module, loader, sourceMap, scripts, notice));
    if (compress) {
      paths.addAll(List.of(withSuffix(module, ".br"), withSuffix(loader, ".br")));
    }
    return paths;
  }

  /** Writes them all. */
  public void write(Compilation.Result compiled) throws IOException {
    Files.createDirectories(module.toAbsolutePath().getParent());
    writeWithBrotli(module, compiled.module());
    writeWithBrotli(loader, Loader.script());
    Files.writeString(sourceMap, compiled.sourceMap());
    Files.writeString(scripts, compiled.scripts());
    Files.writeString(notice, compiled.notice());
  }

  private void writeWithBrotli(Path file, byte[] content) throws IOException {
    Files.write(file, content);
    writeBrotli(withSuffix(file, ".br"), content, compress);
  }

  static void writeBrotli(Path compressed, byte[] content, boolean wanted) throws IOException {
    // A copy from an earlier build would be served in place of the file.
    Files.deleteIfExists(compressed);
    if (wanted && Brotli4jLoader.isAvailable()) {
      Files.write(compressed, Encoder.compress(content, new Encoder.Parameters().setQuality(11)));
    }
  }

  private static Path withSuffix(Path file, String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }
}
