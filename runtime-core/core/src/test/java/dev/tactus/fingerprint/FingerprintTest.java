package dev.tactus.fingerprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Game;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

class FingerprintTest {
  @TempDir static Path folder;
  private static String source;
  private static long original;

  @BeforeAll
  static void fingerprintTheOriginal() throws Exception {
    source = Files.readString(Path.of("src/test/resources/Race.java.txt"));
    original = fingerprint(compile(source));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a constant                  | LIMIT = 900        | LIMIT = 901
          an operator                 | position + gain    | position - gain
          a lambda                    | fuel -= 2          | fuel -= 3
          an anonymous class          | return 13          | return 14
          a static initialiser        | {4, 5, 6}          | {4, 5, 7}
          the state's constructor     | position = 100     | position = 101
          an entity's constructor     | fuel = 50          | fuel = 51
          a method of an input        | amount * 11        | amount * 12
          a number given to an engine | new Rules(7        | new Rules(8
          a lambda given to an engine | speed - 1          | speed - 2
          the schema                  | Laps(int count)    | Laps(int total)
          the default options         | new Laps(3)        | new Laps(4)
          the tick rate               | ticksPerSecond(20) | ticksPerSecond(21)
          """)
  void anEditToTheRulesChangesIt(String edited, String before, String after) throws Exception {
    assertThat(fingerprint(compile(edit(before, after)))).as(edited).isNotEqualTo(original);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a comment and every line number | // A renderer.     | '// Draws.\n\n'
          a local's name                  | asphalt            | tarmac
          a renderer's lambda             | List.of("grass")   | (Runnable) () -> System.gc()
          a renderer's anonymous class    | List.of("grass")   | new Surface() { public int grip() { return 1; } }
          a toString that rules never use | car with           | a car with
          a setting of clients alone      | inputDelayTicks(1) | inputDelayTicks(2)
          """)
  void anyOtherEditLeavesItAlone(String edited, String before, String after) throws Exception {
    assertThat(fingerprint(compile(edit(before, after)))).as(edited).isEqualTo(original);
  }

  @Test
  void rewritingTheClassesIntoAJarLeavesItAlone() throws Exception {
    Path classes = compile(source);
    try (Stream<Path> files = Files.list(classes.resolve("race"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        var writer = new ClassWriter(0);
        new ClassReader(Files.readAllBytes(file)).accept(writer, ClassReader.SKIP_DEBUG);
        Files.write(file, writer.toByteArray());
      }
    }
    Path jar = folder.resolve("race.jar");
    run("jar", List.of("cf", jar.toString(), "-C", classes.toString(), "."));
    assertThat(fingerprint(jar)).isEqualTo(original);
  }

  @Test
  void anAssetCountsByItsTextAndNotByHowItWasSaved() throws Exception {
    Path classes = compile(edit("{4, 5, 6}", "{Assets.text(Race.class, \"bumps.txt\").length()}"));
    Path asset = classes.resolve("race/bumps.txt");
    assertThatThrownBy(() -> fingerprint(classes))
        .hasMessageMatching("Race.java:\\d+: The asset race/bumps.txt is missing.*");

    Files.writeString(asset, "4\n5\n");
    long clean = fingerprint(classes);
    Files.writeString(asset, "\uFEFF4\r\n5\r\n");
    assertThat(fingerprint(classes)).isEqualTo(clean);
    Files.writeString(asset, "4\n6\n");
    assertThat(fingerprint(classes)).isNotEqualTo(clean);
  }

  @Test
  void anAssetThatOnlyARendererReadsLeavesItAlone() throws Exception {
    Path classes = compile(edit("List.of(\"grass\")", "Assets.bytes(Race.class, \"grass\")"));
    assertThat(fingerprint(classes)).isEqualTo(original);
  }

  private static String edit(String before, String after) {
    assertThat(source).contains(before);
    return source.replace(before, after);
  }

  private static Path compile(String code) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    Path file = Files.writeString(classes.resolve("Race.java"), code);
    String processors = System.getProperty("java.class.path");
    run(
        "javac",
        List.of("-g", "-processorpath", processors, "-d", classes.toString(), file.toString()));
    return classes;
  }

  private static void run(String tool, List<String> arguments) {
    String[] all = arguments.toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, all))
        .isZero();
  }

  private static long fingerprint(Path classes) throws Exception {
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      return Fingerprint.of((Game<?, ?>) loader.loadClass("race.Race").getField("GAME").get(null));
    }
  }
}
