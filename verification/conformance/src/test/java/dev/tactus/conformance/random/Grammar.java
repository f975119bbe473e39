package dev.tactus.conformance.random;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the programs that {@code programs.txt} describes, and smaller ones from them. */
public final class Grammar {
  private static final int MAX_DEPTH = 8;
  private static final Pattern BODY = Pattern.compile("(?s)BEGIN(.*?)END");

  private final Map<String, List<String>> ways = new LinkedHashMap<>();
  // Their holes are all of later symbols, so a text made of them alone comes to an end.
  private final Map<String, List<String>> endingWays = new HashMap<>();

  public Grammar(Path file) throws IOException {
    List<String> current = new ArrayList<>();
    for (String line : Files.readString(file).split("\n(?! )", -1)) {
      if (line.startsWith("[")) {
        current = ways.computeIfAbsent(line.replaceAll("\\W", ""), symbol -> new ArrayList<>());
      } else if (!line.isBlank() && !line.startsWith("#")) {
        current.add(line);
      }
    }
    List<String> order = List.copyOf(ways.keySet());
    for (String symbol : order) {
      endingWays.put(
          symbol,
          choices(symbol).stream()
              .filter(way -> holes(way).allMatch(it -> order.indexOf(it) > order.indexOf(symbol)))
              .toList());
    }
  }

  /** Returns the members of a class, among them {@code static long run(int n)}. */
  public Text program(long seed) {
    return grow("program", 0, new SplittableRandom(seed));
  }

  /** Returns the Java source of a program. */
  public String source(Text program) {
    return BODY.matcher(program.toString())
        .replaceAll(body -> Matcher.quoteReplacement(withLocals(body.group(1))));
  }

  /** Returns each text that comes of making one part simplest, or one of its own parts. */
  public Stream<Text> smaller(Text text) {
    Stream<Text> whole =
        Stream.concat(
            Stream.of(simplest(text.symbol())),
            text.all().filter(inner -> inner.symbol().equals(text.symbol())));
    Stream<Text> inParts =
        IntStream.range(0, text.parts().size())
            .boxed()
            .flatMap(at -> smaller(text.parts().get(at)).map(part -> text.with(at, part)));
    return Stream.concat(whole.filter(other -> size(other) < size(text)), inParts);
  }

  /** Returns a measure that every step of shrinking lowers. */
  public int size(Text text) {
    return text.all()
        .mapToInt(it -> ways.get(it.symbol()).indexOf(it.template()) == 0 ? 0 : 1)
        .sum();
  }

  private String withLocals(String code) {
    var declarations = new StringBuilder();
    String hash = "0";
    for (String local : ways.get("locals")) {
      if (code.contains(local.split(" ", 3)[1])) {
        int end = local.indexOf(';') + 1;
        declarations.append(local, 0, end).append(' ');
        hash = "Tools.mix(%s,%s)".formatted(hash, local.substring(end));
      }
    }
    return "%s%n %s%n  return %s;".formatted(declarations, code, hash);
  }

  private Text grow(String symbol, int depth, SplittableRandom random) {
    List<String> from =
        random.nextInt(2, MAX_DEPTH) < depth ? endingWays.get(symbol) : choices(symbol);
    String way = from.get(random.nextInt(from.size()));
    return new Text(symbol, way, holes(way).map(hole -> grow(hole, depth + 1, random)).toList());
  }

  private Text simplest(String symbol) {
    return new Text(symbol, ways.get(symbol).get(0), List.of());
  }

  private List<String> choices(String symbol) {
    List<String> all = ways.get(symbol);
    return all.subList(all.size() > 1 ? 1 : 0, all.size());
  }

  private static Stream<String> holes(String way) {
    return Text.HOLE.matcher(way).results().map(hole -> hole.group(1));
  }
}
