package dev.tactus.check.spi;

import dev.tactus.check.internal.LibraryCopy;
import dev.tactus.engine.Game;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists the classes that are built together with a game's engines or its state. */
public final class ModuleClasses {
  private ModuleClasses() {}

  /** Returns their internal names, in order. */
  public static Set<String> of(Game<?, ?> game) {
    var names = new TreeSet<String>();
    Stream.concat(
            Stream.of(game.stateCodec().type()), game.engines().stream().map(Object::getClass))
        .forEach(anchor -> addBeside(anchor, names));
    return names;
  }

  private static void addBeside(Class<?> anchor, Set<String> names) {
    CodeSource source = anchor.getProtectionDomain().getCodeSource();
    String name = anchor.getName().replace('.', '/');
    if (source == null || source.getLocation() == null || names.contains(name)) {
      return;
    }
    try {
      Path location = Path.of(source.getLocation().toURI());
      if (Files.isDirectory(location)) {
        names.addAll(under(location, location));
      } else {
        // A jar may hold the game's libraries too, so only the packages around the anchor's count.
        String folder = name.replaceFirst("(/[^/]+){1,2}$", "");
        try (FileSystem jar = FileSystems.newFileSystem(location)) {
          names.addAll(under(jar.getPath("/"), jar.getPath("/", name.contains("/") ? folder : "")));
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Could not list the classes in " + source.getLocation(), e);
    }
  }

  /** Lists the classes in a folder, other than the copies of libraries. */
  public static List<String> under(Path root, Path folder) throws IOException {
    Set<Path> copies = Set.copyOf(LibraryCopy.copiesUnder(folder));
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> !copies.contains(file))
          .map(file -> root.relativize(file).toString().replace('\\', '/'))
          .filter(file -> file.endsWith(".class") && !file.contains("-"))
          .map(file -> file.substring(0, file.lastIndexOf('.')))
          .toList();
    }
  }
}
