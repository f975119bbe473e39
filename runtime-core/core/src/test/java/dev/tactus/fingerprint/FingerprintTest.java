package dev.tactus.fingerprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Game;
import dev.tactus.fingerprint.spi.EmbeddedFingerprint;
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
  private static final String WITNESS = "race/Race$TactusWitness.class";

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
    assertThat(fingerprint(jar(classes))).isEqualTo(original);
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

  @Test
  void anEmbeddedOneOutlivesAnObfuscator() throws Exception {
    Path classes = embed(compile(source));
    recompile(classes, edit("LIMIT = 900", "LIMIT = 901"));
    Files.writeString(classes.resolve(WITNESS), "rewritten");

    assertThat(fingerprint(jar(classes))).isEqualTo(original);
    assertThat(fingerprint(classes)).as("in a folder").isNotEqualTo(original);
  }

  @ParameterizedTest
  @CsvSource({"LIMIT = 900, LIMIT = 901", "return 13, return 14", "amount * 11, amount * 12"})
  void anEmbeddedOneIsDroppedOnceAClassIsRecompiled(String before, String after) throws Exception {
    long edited = fingerprint(compile(edit(before, after)));
    Path classes = recompile(embed(compile(source)), edit(before, after));

    assertThat(List.of(fingerprint(classes), fingerprint(jar(classes)))).containsOnly(edited);
  }

  @Test
  void anEmbeddedOneIsDroppedIfAnAssetOrAnEnginesValueDiffers() throws Exception {
    String reading = edit("{4, 5, 6}", "{Assets.text(Race.class, \"bumps.txt\").length()}");
    Path classes =
        compile(reading.replace("new Rules(7", "new Rules(Integer.getInteger(\"gain\", 7)"));
    Path asset = Files.writeString(classes.resolve("race/bumps.txt"), "4");
    long built = fingerprint(embed(classes));
    Files.writeString(classes.resolve(WITNESS), "rewritten");

    System.setProperty("gain", "8");
    try {
      assertThat(fingerprint(jar(classes))).isNotEqualTo(built);
    } finally {
      System.clearProperty("gain");
    }
    Files.writeString(asset, "5");
    assertThat(fingerprint(jar(classes))).isNotEqualTo(built);
  }

  private static Path embed(Path classes) throws Exception {
    Files.writeString(classes.resolve(WITNESS), "as built");
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      EmbeddedFingerprint.write(gameIn(loader), classes, WITNESS);
    }
    return classes;
  }

  private static Path jar(Path classes) throws IOException {
    Path jar = Files.createTempDirectory(folder, "jar").resolve("race.jar");
    run("jar", List.of("cf", jar.toString(), "-C", classes.toString(), "."));
    return jar;
  }

  private static Game<?, ?> gameIn(ClassLoader loader) throws Exception {
    return (Game<?, ?>) loader.loadClass("race.Race").getField("GAME").get(null);
  }

  private static String edit(String before, String after) {
    assertThat(source).contains(before);
    return source.replace(before, after);
  }

  private static Path compile(String code) throws IOException {
    return recompile(Files.createTempDirectory(folder, "classes"), code);
  }

  private static Path recompile(Path classes, String code) throws IOException {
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
      return Fingerprint.of(gameIn(loader));
    }
  }
}
