package dev.tactus.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.conformance.BrowserPlatform.Session;
import dev.tactus.conformance.probes.Java17Suite;
import dev.tactus.conformance.programs.IdentityHashes;
import dev.tactus.conformance.programs.OrbitMatches;
import dev.tactus.conformance.programs.RandomDraws;
import dev.tactus.driver.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the same programs on every platform. They are one class so that browsers start once. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConformanceIT {
  private static final Path RNG_VECTORS = Path.of("../../rng/src/test/resources/arc4-vectors.json");
  private static final Path ALLOW_LIST =
      Path.of("../../build-tools/check/src/main/resources/dev/tactus/check/internal/allowed.txt");

  private final List<BrowserPlatform> browsers = chooseBrowsers();
  private Comparison java17;
  private Comparison java25;
  private List<String> orbit;

  List<BrowserPlatform> browsers() {
    return browsers;
  }

  Stream<Platform> otherPlatforms() {
    return Stream.concat(Stream.of(Jdk.JDK_25), browsers.stream());
  }

  @AfterAll
  void closeBrowsers() {
    browsers.forEach(BrowserPlatform::close);
  }

  @ParameterizedTest
  @MethodSource("otherPlatforms")
  void everyProbeGivesWhatItGivesOnJdk17(Platform platform) throws IOException {
    if (java17 == null) {
      java17 = new Comparison(new Program(Java17Suite.class), Jdk.JDK_17);
    }
    assertThat(java17.differences(platform)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("browsers")
  void patternSwitchesAndNewerMethodsGiveWhatTheyGiveOnJdk25(Platform browser) throws IOException {
    if (java25 == null) {
      java25 = new Comparison(compileJava25Suite(), Jdk.JDK_25);
    }
    assertThat(java25.differences(browser)).isEmpty();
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
  void rulesMayCallExactlyWhatTheProbesHaveCalled() throws IOException {
    var called = new TreeSet<>(callsOf(new Program(Java17Suite.class), Jdk.JDK_17));
    called.addAll(callsOf(compileJava25Suite(), Jdk.JDK_25));
    if (Boolean.getBoolean("conformance.update")) {
      Files.write(ALLOW_LIST, called);
    }
    assertThat(Files.readAllLines(ALLOW_LIST))
        .as("The allow-list, which -Dconformance.update writes")
        .containsExactlyElementsOf(called);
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

  private static List<String> callsOf(Program suite, Jdk jdk) throws IOException {
    return jdk.run(suite.with(CallRecorder.class), List.of(suite.mainClass()));
  }

  private static Program compileJava25Suite() throws IOException {
    return Jdk.JDK_25.compile(
        Path.of("src/test/java25/Java25Suite.java"),
        Java17Suite.class.getPackageName() + ".Java25Suite",
        Path.of("target/java25-classes"));
  }
}
