package dev.tactus.testkit.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Game;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * A small game. It starts with {@code # Name: what it does}, and its other labels fill the holes in
 * {@code game.java.txt}. The label {@code refused} gives a part of the check's error, and {@code
 * played} of the kit's.
 */
record Case(String name, Map<String, String> parts) {
  private static final Path SOURCES = Path.of("src/test/resources/cases");
  private static final Pattern LABEL = Pattern.compile("(# )?(\\w+): (.*)");

  static List<Case> read(String file) throws IOException {
    var cases = new ArrayList<Case>();
    String label = "";
    for (String line : Files.readAllLines(SOURCES.resolve(file + ".txt"))) {
      Matcher start = LABEL.matcher(line);
      if (start.matches() && start.group(1) != null) {
        cases.add(new Case(start.group(2), new HashMap<>(Map.of("name", start.group(2)))));
      } else if (!line.isEmpty()) {
        label = start.matches() ? start.group(2) : label;
        String text = start.matches() ? start.group(3) : "\n" + line;
        cases.get(cases.size() - 1).parts.merge(label, text, String::concat);
      }
    }
    return cases;
  }

  /**
   * Compiles all at once, and gives each a folder of its own, since the check reads all of that.
   */
  static void compile(List<Case> cases, Path folder) throws IOException {
    String template = Files.readString(SOURCES.resolve("game.java.txt"));
    String processors = System.getProperty("java.class.path");
    Path all = folder.resolve("all");
    var arguments = new ArrayList<>(List.of("-processorpath", processors, "-d", all.toString()));
    for (Case game : cases) {
      String source =
          Pattern.compile("\\$(\\w+)")
              .matcher(template)
              .replaceAll(hole -> Matcher.quoteReplacement(game.part(hole.group(1))));
      Path file = Files.createDirectories(all.resolve(game.name)).resolve("Rules.java");
      arguments.add(Files.writeString(file, source).toString());
    }
    String[] command = arguments.toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, command)).isZero();
    for (Case game : cases) {
      Path module = Files.createDirectories(folder.resolve(game.name));
      Files.move(all.resolve(game.name), module.resolve(game.name));
    }
  }

  String part(String label) {
    return parts.getOrDefault(label, "");
  }

  /** Loads it as a server under test has it: afresh, with asserts on, and before its libraries. */
  Game<?, ?> load(Path folder) throws IOException, ReflectiveOperationException {
    var classes = new OwnFirst(folder.resolve(name), folder.resolve("corrected"));
    classes.setDefaultAssertionStatus(true);
    return (Game<?, ?>) classes.loadClass(name + ".Rules").getField("GAME").get(null);
  }

  @Override
  public String toString() {
    return name;
  }

  private static final class OwnFirst extends URLClassLoader {
    OwnFirst(Path module, Path libraries) throws IOException {
      super(new URL[] {module.toUri().toURL(), libraries.toUri().toURL()});
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (findResource(name.replace('.', '/') + ".class") == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }

    @Override
    public URL getResource(String name) {
      URL own = findResource(name);
      return own != null ? own : super.getResource(name);
    }
  }
}
