package dev.tactus.architecture;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final Pattern SAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");
  private static final Pattern HEADING_LINK = Pattern.compile("]\\(([^:)#]*\\.md|)#([^)]+)\\)");
  private static final String SOURCES =
      files(ROOT, ".*/src/(main|test)/java/.*\\.java").stream()
          .map(file -> unindented(read(file)))
          .collect(joining());

  static Stream<Path> pages() {
    return Stream.concat(
        Stream.of(ROOT.resolve("README.md")), files(ROOT.resolve("docs"), ".*\\.md").stream());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyJavaSampleIsAnExcerptOfCompiledCode(Path page) {
    assertThat(uncompiledSamples(read(page))).as(page.toString()).isEmpty();
  }

  @Test
  void aSampleThatNoSourceHoldsIsFound() {
    assertThat(uncompiledSamples("```java\nno.such();\ncode.anywhere();\n```")).hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFile(Path page) {
    assertThat(
            LOCAL_LINK
                .matcher(read(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1))))
        .as(page.toString())
        .allMatch(Files::exists);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkIntoAPageLeadsToAHeading(Path page) {
    for (MatchResult link : HEADING_LINK.matcher(read(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(anchors(target)).as("%s links to %s", page, target).contains(link.group(2));
    }
  }

  @Test
  void theReadmeListsEveryPage() {
    assertThat(read(ROOT.resolve("README.md")))
        .contains(pages().skip(1).map(page -> "docs/" + page.getFileName()).toList());
  }

  @Test
  void theReadmeGivesWindowsTheBuildAndTheJarThatPlayUses() {
    String[] built =
        read(ROOT.resolve("play"))
            .replaceFirst("(?s).*build-if-stale\" (\\S+ \\S+).*", "$1")
            .split(" ", -1);
    assertThat(read(ROOT.resolve("README.md")).lines().filter(line -> line.contains("Windows")))
        .anySatisfy(
            line ->
                assertThat(line)
                    .contains(
                        "-pl " + built[0] + " -am package",
                        "-jar " + built[0] + "/target/" + built[1] + " serve"));
  }

  private static List<String> uncompiledSamples(String page) {
    return SAMPLE
        .matcher(page)
        .results()
        .map(sample -> sample.group(1))
        .filter(sample -> !SOURCES.contains(unindented(sample)))
        .toList();
  }

  /** Names each heading as GitHub does. */
  private static Stream<String> anchors(Path page) {
    return read(page)
        .lines()
        .filter(line -> line.matches("#+ .*"))
        .map(
            line ->
                line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT));
  }

  private static String unindented(String code) {
    return code.lines().map(String::strip).collect(joining("\n"));
  }

  private static List<Path> files(Path folder, String pattern) {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().replace('\\', '/').matches(pattern)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
