package dev.tactus.wasm.internal;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The standard page's scripts and styles, which come in Tactus's own jar. */
public final class PageScripts {
  private static final String FOLDER = "tactus/web/_tactus";

  private PageScripts() {}

  /**
   * Writes a Brotli copy of each into {@code classes}, from the first of {@code classPath} that has
   * it.
   */
  public static void compress(List<Path> classPath, Path classes) throws IOException {
    Set<String> done = new HashSet<>();
    for (Path entry : classPath) {
      if (Files.isDirectory(entry)) {
        compress(entry.resolve(FOLDER), classes, done);
      } else if (Files.exists(entry) && entry.toString().endsWith(".jar")) {
        try (FileSystem jar = FileSystems.newFileSystem(entry)) {
          compress(jar.getPath(FOLDER), classes, done);
        }
      }
    }
  }

  private static void compress(Path folder, Path classes, Set<String> done) throws IOException {
    if (!Files.isDirectory(folder)) {
      return;
    }
    Path target = Files.createDirectories(classes.resolve(FOLDER));
    try (var files = Files.newDirectoryStream(folder, "*.{js,css}")) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (done.add(name)) {
          ModuleFiles.writeBrotli(target.resolve(name + ".br"), Files.readAllBytes(file), true);
        }
      }
    }
  }
}
