package dev.tactus.builder.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A copy of the last good build, which the compiler leaves alone, and whose pages reload
 * themselves. They poll {@code _dev/build.txt}: a line that names the build, and then any problem
 * with a newer one.
 */
final class DevSite {
  private static final String RELOAD =
      "<script type=\"module\" src=\"../_dev/reload.js\"></script>\n";

  private final Path folder;
  private final Path web;
  private final Path tools;
  private String build = "";

  DevSite(Path folder) {
    this.folder = folder;
    web = folder.resolve("tactus/web");
    tools = web.resolve("_dev");
  }

  /** Copies {@code classes}, and returns the folder to put on the class path in their place. */
  Path replaceWith(List<Path> classes) throws IOException {
    PathUtils.cleanDirectory(Files.createDirectories(folder));
    for (Path own : classes) {
      if (Files.exists(own)) {
        PathUtils.copyDirectory(own, folder, StandardCopyOption.REPLACE_EXISTING);
      }
    }
    Files.createDirectories(tools);
    List<Path> games;
    try (Stream<Path> pages = Files.list(web)) {
      games = pages.filter(page -> Files.exists(page.resolve("index.html"))).sorted().toList();
    }
    for (Path game : games) {
      Files.writeString(game.resolve("index.html"), RELOAD, StandardOpenOption.APPEND);
    }
    Files.writeString(
        tools.resolve("games.txt"),
        games.stream()
            .map(game -> game.getFileName().toString())
            .collect(Collectors.joining("\n")));
    for (String name : List.of("index.html", "players.js", "reload.js")) {
      PathUtils.copyFile(
          Objects.requireNonNull(DevSite.class.getResource("dev/" + name)), tools.resolve(name));
    }
    build = UUID.randomUUID().toString();
    showProblem("");
    return folder;
  }

  void showProblem(String problem) throws IOException {
    // A page must never read half of it, and take that for a new build.
    Path draft = Files.createDirectories(tools).resolve("build.draft");
    Files.writeString(draft, build + "\n" + problem);
    Files.move(draft, tools.resolve("build.txt"), StandardCopyOption.ATOMIC_MOVE);
  }
}
