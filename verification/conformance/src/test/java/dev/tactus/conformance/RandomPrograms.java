package dev.tactus.conformance;

import dev.tactus.conformance.random.Grammar;
import dev.tactus.conformance.random.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Compares platforms on random programs, many to a module, and shrinks one that differs. */
final class RandomPrograms {
  private static final Path FOLDER = Path.of("target", "random").toAbsolutePath();
  private static final int MAX_CANDIDATES = 60;

  private final Grammar grammar = new Grammar(Path.of("src/test/resources/programs.txt"));
  private final Jdk builder;

  /** Compares with {@code builder}, which also compiles the programs for JVMs and for browsers. */
  RandomPrograms(Jdk builder) throws IOException {
    this.builder = builder;
  }

  /** Describes the differences among {@code count} seeds. The first of each platform is shrunk. */
  List<String> differences(long firstSeed, int count, List<Platform> platforms) throws IOException {
    List<Text> texts =
        LongStream.range(firstSeed, firstSeed + count).mapToObj(grammar::program).toList();
    Program batch = compile(texts, "Batch");
    List<String> expected = builder.run(batch, List.of());
    if (expected.size() != count) {
      throw new AssertionError("The programs did not print a line each: " + expected);
    }
    var differences = new ArrayList<String>();
    for (Platform platform : platforms) {
      List<Integer> differing = differing(expected, platform.run(batch, List.of()));
      if (!differing.isEmpty()) {
        differences.add(
            "%s differs from %s on the seeds %s.%s"
                .formatted(
                    platform,
                    builder,
                    differing.stream().map(at -> firstSeed + at).toList(),
                    differences.isEmpty() ? explain(texts.get(differing.get(0)), platform) : ""));
      }
    }
    return differences;
  }

  private String explain(Text program, Platform platform) throws IOException {
    Text shrunk = shrink(program, platform);
    Program alone = compile(List.of(shrunk), "Shrunk");
    return " The first shrinks to%n%s%nwhich gives%n%s, but there%n%s"
        .formatted(
            grammar.source(shrunk), builder.run(alone, List.of()), platform.run(alone, List.of()));
  }

  // Each round tries its candidates in one module, the boldest first.
  private Text shrink(Text program, Platform platform) throws IOException {
    List<Text> candidates =
        grammar.smaller(program).distinct().sorted(Comparator.comparingInt(grammar::size)).toList();
    for (int from = 0; from < candidates.size(); from += MAX_CANDIDATES) {
      List<Text> tried =
          candidates.subList(from, Math.min(candidates.size(), from + MAX_CANDIDATES));
      Program batch = compile(tried, "Shrunk");
      List<Integer> differing =
          differing(builder.run(batch, List.of()), platform.run(batch, List.of()));
      if (!differing.isEmpty()) {
        return shrink(tried.get(differing.get(0)), platform);
      }
    }
    return program;
  }

  // A trap ends the module, so that only the program that it struck is known to differ.
  private static List<Integer> differing(List<String> expected, List<String> actual) {
    return IntStream.range(0, Math.min(expected.size(), actual.size()))
        .filter(at -> !expected.get(at).equals(actual.get(at)))
        .boxed()
        .toList();
  }

  private Program compile(List<Text> programs, String name) throws IOException {
    var classes = new StringBuilder();
    var calls = new StringBuilder();
    for (int at = 0; at < programs.size(); at++) {
      classes.append("static class P%d {%n%s%n}%n".formatted(at, grammar.source(programs.get(at))));
      calls.append("Tools.print(P%d::run);%n".formatted(at));
    }
    Path source = Files.createDirectories(FOLDER.resolve(name)).resolve(name + ".java");
    Files.writeString(
        source,
        """
        import static dev.tactus.conformance.random.Tools.*;
        import dev.tactus.conformance.random.Tools;
        import java.util.*;
        import java.util.stream.*;
        public class %s {
        %spublic static void main(String[] arguments) {
        %s}
        }
        """
            .formatted(name, classes, calls));
    return builder.compile(source, name, source.getParent());
  }
}
