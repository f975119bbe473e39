package dev.tactus.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Game;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/**
 * Small games, each written as the members of an engine in the template {@code game.java.txt}.
 *
 * <p>A game starts with {@code == name: part of the error}. A line that starts with {@code -} is
 * only in the broken game, and one with {@code +} only in its corrected twin. A {@code !} in the
 * second column marks the line that the error must name.
 */
final class Corpus {
  private static final Path SOURCES = Path.of("src/test/resources/corpus");

  private final Path folder;

  record Entry(String name, String error, List<String> lines) {
    @Override
    public String toString() {
      return name;
    }
  }

  /** Compiles both forms of every entry into {@code folder}. */
  Corpus(List<Entry> entries, Path folder) throws IOException {
    String processors = System.getProperty("java.class.path");
    var arguments = new ArrayList<>(List.of("-processorpath", processors, "-d", folder.toString()));
    for (Entry entry : entries) {
      for (String form : List.of("broken", "corrected")) {
        Path file =
            Files.createDirectories(folder.resolve(form + entry.name)).resolve("Rules.java");
        arguments.add(Files.writeString(file, source(entry, form)).toString());
      }
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    this.folder = folder;
  }

  static List<Entry> read(String... files) throws IOException {
    var entries = new ArrayList<Entry>();
    for (String file : files) {
      for (String line : Files.readAllLines(SOURCES.resolve(file + ".txt"))) {
        if (line.startsWith("== ")) {
          String[] heading = line.substring(3).split(":", 2);
          entries.add(new Entry(heading[0], heading[1].strip(), new ArrayList<>()));
        } else {
          entries.get(entries.size() - 1).lines.add(line);
        }
      }
    }
    return entries;
  }

  static int markedLine(Entry entry) throws IOException {
    List<String> lines = source(entry, "broken").lines().toList();
    return 1
        + lines.indexOf(
            lines.stream().filter(line -> line.endsWith("// !")).findFirst().orElseThrow());
  }

  /** Loads a game from a folder of its own, since the check reads all that is beside a game. */
  Game<?, ?> game(Entry entry, String form) throws ReflectiveOperationException, IOException {
    String name = form + entry.name;
    Path module = folder.resolve("modules").resolve(name);
    if (!Files.exists(module)) {
      Files.move(folder.resolve(name), Files.createDirectories(module).resolve(name));
    }
    var classes = new URLClassLoader(new URL[] {module.toUri().toURL()});
    return (Game<?, ?>) classes.loadClass(name + ".Rules").getField("GAME").get(null);
  }

  private static String source(Entry entry, String form) throws IOException {
    String members =
        entry.lines.stream()
            .filter(line -> !line.startsWith(form.equals("broken") ? "+" : "-"))
            .map(line -> line.substring(2) + (line.charAt(1) == '!' ? " // !" : ""))
            .collect(Collectors.joining("\n"));
    return Files.readString(SOURCES.resolve("game.java.txt"))
        .replace("NAME", form + entry.name)
        .replace("MEMBERS", members);
  }
}
