package dev.tactus.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.conformance.BrowserPlatform.Session;
import dev.tactus.conformance.api.ApiSuiteWriter;
import dev.tactus.conformance.probes.Java17Suite;
import dev.tactus.conformance.programs.DebugLines;
import dev.tactus.conformance.programs.FailsAtStart;
import dev.tactus.conformance.programs.GraphMatches;
import dev.tactus.conformance.programs.IdentityHashes;
import dev.tactus.conformance.programs.OrbitMatches;
import dev.tactus.conformance.programs.RandomDraws;
import dev.tactus.driver.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the same programs on every platform. They are one class so that browsers start once. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConformanceIT {
  private static final Path RNG_VECTORS = Path.of("../../rng/src/test/resources/arc4-vectors.json");
  private static final Path ALLOW_LIST =
      Path.of("../../build-tools/check/src/main/resources/dev/tactus/check/internal/allowed.txt");

  private final List<BrowserPlatform> browsers = chooseBrowsers();
  private final Map<Jdk, Program> apiSuites = new EnumMap<>(Jdk.class);
  private final Map<Program, Comparison> comparisons = new HashMap<>();
  private Program java25Suite;
  private List<String> orbit;

  List<BrowserPlatform> browsers() {
    return browsers;
  }

  // The format of WebKit's stack traces is not one that the loader reads.
  List<BrowserPlatform> chromiumAndFirefox() {
    return browsers.subList(0, 2);
  }

  List<Platform> otherPlatforms() {
    var platforms = new ArrayList<Platform>(browsers);
    platforms.add(Jdk.JDK_25);
    if (Jdk.JDK_ARM64.isNamed()) {
      platforms.add(Jdk.JDK_ARM64);
    }
    return platforms;
  }

  @AfterAll
  void closeBrowsers() {
    browsers.forEach(BrowserPlatform::close);
  }

  @ParameterizedTest
  @MethodSource("otherPlatforms")
  void everyProbeGivesWhatItGivesOnJdk17(Platform platform) throws IOException {
    assertThat(differences(new Program(Java17Suite.class), platform)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("otherPlatforms")
  void everyMethodGivesWhatItGivesOnJdk17(Platform platform) throws IOException {
    assertThat(differences(apiSuite(Jdk.JDK_17), platform)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("browsers")
  void aPageBuiltOnJdk25GivesWhatThatGives(Platform browser) throws IOException {
    assertThat(differences(java25Suite(), browser)).isEmpty();
    assertThat(differences(apiSuite(Jdk.JDK_25), browser)).isEmpty();
  }

  @Test
  void randomProgramsGiveTheSameEverywhere() throws IOException {
    var programs = new RandomPrograms(Jdk.nearest());
    var others = new ArrayList<>(otherPlatforms());
    others.replaceAll(platform -> platform == Jdk.nearest() ? Jdk.JDK_17 : platform);
    int count = Integer.getInteger("conformance.programs", 200);
    long firstSeed = Long.getLong("conformance.seed", 0);
    List<RandomPrograms.Difference> differences = programs.differences(firstSeed, count, others);
    String first = differences.isEmpty() ? "" : programs.explain(differences.get(0));
    assertThat(differences).as(() -> first).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("chromiumAndFirefox")
  void aFailureAtTheStartIsNamedWithItsLine(Platform browser) throws IOException {
    assertThat(browser.run(new Program(FailsAtStart.class), List.of()))
        .singleElement()
        .asString()
        .startsWith("java.lang.IllegalStateException: No levels")
        .contains("FailsAtStart.java:17");
  }

  @Test
  void printingAndLoggingNeverThrowInAPage() throws IOException {
    assertThat(browsers.get(0).run(new Program(DebugLines.class), List.of()))
        .startsWith("1 at 2.50,     x")
        .contains("INFO game: a 3 line")
        .endsWith("done");
  }

  @ParameterizedTest
  @MethodSource("otherPlatforms")
  void orbitHasTheSameFingerprintAndTheSameHashOnEveryTick(Platform platform) throws IOException {
    var match = new Program(OrbitMatches.class);
    if (orbit == null) {
      orbit = Jdk.JDK_17.run(match, List.of());
      assertThat(new HashSet<>(orbit)).hasSizeGreaterThan(OrbitMatches.TICKS * 99 / 100);
      assertThat(orbit.get(orbit.size() - 1)).matches("[1-9]\\d+ matches");
    }
    assertThat(Arrays.mismatch(platform.run(match, List.of()).toArray(), orbit.toArray()))
        .as("The first tick that differs")
        .isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tumble", "legions"})
  void aGraphHasTheSameHashOnEveryTickThroughRollbacksAndLateJoins(String game) throws IOException {
    var program = new Program(GraphMatches.class);
    int left = Integer.getInteger("conformance.ticks", 600);
    // A match at a time, as a browser gives a script only so long.
    for (int match = 1; left > 0; match++) {
      var arguments = List.of(game, "match " + match, String.valueOf(left));
      List<String> expected = Jdk.JDK_17.run(program, arguments);
      assertThat(expected).hasSizeGreaterThan(1).doesNotHaveDuplicates();
      for (Platform platform : otherPlatforms()) {
        List<String> actual = platform.run(program, arguments);
        assertThat(Arrays.mismatch(actual.toArray(), expected.toArray()))
            .as(
                "The first tick that differs in %s, which ended with %s",
                platform, actual.get(actual.size() - 1))
            .isEqualTo(-1);
      }
      left -= expected.size() - 1;
      System.out.printf("Match %d of %s agrees, and %d ticks are left%n", match, game, left);
    }
  }

  @ParameterizedTest
  @MethodSource("browsers")
  void theGeneratorGivesTheNumbersOfSeedrandom(Platform browser) throws IOException {
    var seeds = new ArrayList<String>();
    var expected = new ArrayList<String>();
    for (JsonNode vector : new ObjectMapper().readTree(RNG_VECTORS.toFile()).get("seeded")) {
      seeds.add(vector.get("seed").asText());
      vector.get("firstDoubles").forEach(it -> expected.add(RandomDraws.bits(it.asDouble())));
      expected.add(RandomDraws.bits(vector.get("double10000").asDouble()));
      vector.get("firstInts").forEach(it -> expected.add(it.asText()));
    }
    assertThat(browser.run(new Program(RandomDraws.class), seeds)).isNotEmpty().isEqualTo(expected);
  }

  @Test
  void aCallThatDoesDifferIsNoticed() throws IOException {
    var comparison = new Comparison(new Program(IdentityHashes.class), Jdk.JDK_17);
    assertThat(comparison.differences(browsers.get(0)))
        .singleElement()
        .asString()
        .contains("but Chromium gives");
  }

  @Test
  void rulesMayCallOnlyWhatTheProbesHaveCalled() throws IOException {
    var called = new TreeSet<>(callsOf(new Program(Java17Suite.class)));
    called.addAll(callsOf(java25Suite()));
    called.addAll(callsOf(apiSuite(Jdk.JDK_17)));
    called.addAll(callsOf(apiSuite(Jdk.JDK_25)));
    Files.write(Path.of("target/probed.txt"), called);
    assertThat(Files.readAllLines(ALLOW_LIST))
        .as("What allowed.txt has and target/probed.txt lacks")
        .filteredOn(line -> !line.isEmpty() && !line.startsWith("#") && !called.contains(line))
        .isEmpty();
  }

  private List<String> differences(Program suite, Platform platform) throws IOException {
    if (!comparisons.containsKey(suite)) {
      comparisons.put(suite, new Comparison(suite, suite.builder()));
    }
    return comparisons.get(suite).differences(platform);
  }

  private static List<BrowserPlatform> chooseBrowsers() {
    var chosen = new ArrayList<BrowserPlatform>();
    chosen.add(new BrowserPlatform("Chromium", () -> Session.of(Browser.chromium())));
    chosen.add(new BrowserPlatform("Firefox", () -> Session.of(Browser.firefox())));
    if (Boolean.getBoolean("conformance.webkit")) {
      chosen.add(new BrowserPlatform("WebKit", WebKitSession::new));
    }
    return chosen;
  }

  private static List<String> callsOf(Program suite) throws IOException {
    return suite.builder().run(suite.with(CallRecorder.class), List.of(suite.mainClass()));
  }

  private Program apiSuite(Jdk jdk) throws IOException {
    if (!apiSuites.containsKey(jdk)) {
      Path source = Path.of("target", "api-" + jdk, "ApiSuite.java");
      jdk.run(
          new Program(ApiSuiteWriter.class), List.of("src/test/resources/api.txt", "" + source));
      apiSuites.put(jdk, jdk.compile(source, ApiSuiteWriter.SUITE, source.getParent()));
    }
    return apiSuites.get(jdk);
  }

  private Program java25Suite() throws IOException {
    if (java25Suite == null) {
      java25Suite =
          Jdk.JDK_25.compile(
              Path.of("src/test/java25/Java25Suite.java"),
              Java17Suite.class.getPackageName() + ".Java25Suite",
              Path.of("target/java25-classes"));
    }
    return java25Suite;
  }
}
