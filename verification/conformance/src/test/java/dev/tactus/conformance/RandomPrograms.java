package dev.tactus.conformance;

import static org.assertj.core.api.Assertions.assertThat;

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
  private static final int PROGRAMS_IN_A_MODULE = 500;
  private static final int MAX_CANDIDATES = 60;

  private final Grammar grammar = new Grammar(Path.of("src/test/resources/programs.txt"));
  private final Jdk builder;

  /** Compares with {@code builder}, which also compiles the programs for JVMs and for browsers. */
  RandomPrograms(Jdk builder) throws IOException {
    this.builder = builder;
  }

  /** A program that gives something else on a platform than on the JDK that built it. */
  record Difference(long seed, Platform platform) {}

  /** Runs {@code count} seeds, and goes on after a difference. */
  List<Difference> differences(long firstSeed, int count, List<Platform> platforms)
      throws IOException {
    var differences = new ArrayList<Difference>();
    for (long from = firstSeed; from < firstSeed + count; from += PROGRAMS_IN_A_MODULE) {
      long to = Math.min(firstSeed + count, from + PROGRAMS_IN_A_MODULE);
      Program batch =
          compile(LongStream.range(from, to).mapToObj(grammar::program).toList(), "Batch");
      List<String> expected = builder.run(batch, List.of("0"));
      assertThat(expected).as("A line for each program").hasSize((int) (to - from));
      for (Platform platform : platforms) {
        for (int at : differing(batch, expected, platform)) {
          differences.add(new Difference(from + at, platform));
        }
      }
      System.out.printf(
          "Seeds %d to %d have run. Differences: %s%n", firstSeed, to - 1, differences);
    }
    return differences;
  }

  /** Shrinks a program that differs, and returns its source and both results. */
  String explain(Difference difference) throws IOException {
    Platform platform = difference.platform();
    Text shrunk = shrink(grammar.program(difference.seed()), platform);
    Program alone = compile(List.of(shrunk), "Shrunk");
    return "Seed %d shrinks to%n%s%nwhich gives%n%s on %s, but%n%s on %s"
        .formatted(
            difference.seed(),
            grammar.source(shrunk),
            builder.run(alone, List.of("0")),
            builder,
            platform.run(alone, List.of("0")),
            platform);
  }

  // Each round tries its candidates in one module, the boldest first.
  private Text shrink(Text program, Platform platform) throws IOException {
    List<Text> candidates =
        grammar.smaller(program).distinct().sorted(Comparator.comparingInt(grammar::size)).toList();
    for (int from = 0; from < candidates.size(); from += MAX_CANDIDATES) {
      List<Text> tried =
          candidates.subList(from, Math.min(candidates.size(), from + MAX_CANDIDATES));
      Program batch = compile(tried, "Shrunk");
      List<Integer> differing = differing(batch, builder.run(batch, List.of("0")), platform);
      if (!differing.isEmpty()) {
        return shrink(tried.get(differing.get(0)), platform);
      }
    }
    return program;
  }

  // A trap ends the module with a line of its own, so the programs after it get another run.
  private static List<Integer> differing(Program batch, List<String> expected, Platform platform)
      throws IOException {
    var actual = new ArrayList<String>();
    while (actual.size() < expected.size()) {
      List<String> lines = platform.run(batch, List.of(String.valueOf(actual.size())));
      assertThat(lines).as("What %s printed", platform).isNotEmpty();
      actual.addAll(lines);
    }
    return IntStream.range(0, expected.size())
        .filter(at -> !expected.get(at).equals(actual.get(at)))
        .boxed()
        .toList();
  }

  private Program compile(List<Text> programs, String name) throws IOException {
    var classes = new StringBuilder();
    var calls = new StringBuilder();
    for (int at = 0; at < programs.size(); at++) {
      classes.append("static class P%d {%n%s%n}%n".formatted(at, grammar.source(programs.get(at))));
      calls.append("if (first <= %d) Tools.print(P%d::run);%n".formatted(at, at));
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
        int first = Integer.parseInt(arguments[0]);
        %s}
        }
        """
            .formatted(name, classes, calls));
    return builder.compile(source, name, source.getParent());
  }
}
