package dev.tactus.builder;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;

/**
 * Runs a step in a JVM of its own, for the Gradle plugin. The one argument is a file of properties,
 * which the plugin writes: a class path may be too long for a command line.
 */
final class Main {
  private final Properties settings = new Properties();

  private Main(Path file) throws IOException {
    try (Reader text = Files.newBufferedReader(file)) {
      settings.load(text);
    }
  }

  public static void main(String[] args) throws IOException {
    try {
      new Main(Path.of(args[0])).run();
    } catch (BuildFailure failure) {
      System.err.println(failure.getMessage());
      System.exit(1);
    }
    // A game's static initialiser may have started threads.
    System.exit(0);
  }

  private void run() throws IOException {
    var project =
        new GameProject(
            paths("classes"),
            paths("resources"),
            Path.of(settings.getProperty("generated")),
            Path.of(settings.getProperty("buildFolder")),
            paths("libraries"),
            paths("compileLibraries"));
    GameBuild build =
        new GameBuild(project, System.out::println)
            .correct(paths("correct"))
            .pages(pages())
            .debug(Boolean.parseBoolean(settings.getProperty("debug")));
    String serverMainClass = settings.getProperty("serverMainClass");
    switch (settings.getProperty("step")) {
      case "jar" -> build.writeJar(Path.of(settings.getProperty("jar")), serverMainClass);
      case "dev" -> {
        int port = Integer.parseInt(settings.getProperty("port"));
        new DevLoop(project, paths("sources"), serverMainClass, port, System.out::println)
            .run(
                () -> {
                  compile();
                  build.draft(true).run();
                });
      }
      default -> build.run();
    }
  }

  private void compile() throws IOException, InterruptedException {
    var command = new ProcessBuilder(settings.getProperty("compile").lines().toList());
    Process compiler = command.redirectErrorStream(true).start();
    compiler.getOutputStream().close();
    var charset = Charset.forName(System.getProperty("native.encoding"));
    String printed = new String(compiler.getInputStream().readAllBytes(), charset);
    if (compiler.waitFor() != 0) {
      throw new BuildFailure(printed);
    }
  }

  private List<PageEntry> pages() {
    return IntStream.range(0, Integer.parseInt(settings.getProperty("pages", "0")))
        .mapToObj(
            page ->
                new PageEntry(
                    settings.getProperty("game." + page),
                    settings.getProperty("mainClass." + page),
                    settings.getProperty("offlineMainClass." + page)))
        .toList();
  }

  private List<Path> paths(String key) {
    return settings.getProperty(key, "").lines().map(Path::of).toList();
  }
}
