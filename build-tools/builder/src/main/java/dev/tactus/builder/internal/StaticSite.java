package dev.tactus.builder.internal;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** Gathers a game's page, with Tactus's scripts, as files that any web server can serve. */
final class StaticSite {
  /** Many hosts open only the index at the top of an upload. */
  private static final String INDEX =
      """
      <!doctype html>
      <meta http-equiv="refresh" content="0; url=%1$s/index.html">
      <title>%1$s</title>
      """;

  private StaticSite() {}

  /** Takes each file from the first of {@code classPath} that has it, as the server does. */
  static void write(List<Path> classPath, String game, Path site) throws IOException {
    for (int at = classPath.size() - 1; at >= 0; at--) {
      Path entry = classPath.get(at);
      if (Files.isDirectory(entry)) {
        copy(entry, game, site);
      } else if (Files.exists(entry) && entry.toString().endsWith(".jar")) {
        try (FileSystem jar = FileSystems.newFileSystem(entry)) {
          copy(jar.getPath("/"), game, site);
        }
      }
    }
    Files.writeString(site.resolve("index.html"), INDEX.formatted(game));
  }

  private static void copy(Path root, String game, Path site) throws IOException {
    Path web = root.resolve("tactus/web");
    for (Path folder : List.of(web.resolve("_tactus"), web.resolve(game))) {
      try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
        for (Path file : files.filter(StaticSite::isForPlayers).toList()) {
          Path copy = site.resolve(web.relativize(file).toString());
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  private static boolean isForPlayers(Path file) {
    return Files.isRegularFile(file) && !file.toString().matches(".*\\.(br|d\\.ts)");
  }
}
