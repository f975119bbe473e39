package dev.tactus.conformance.random;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One way to write a symbol of the {@link Grammar}, with a text in each of its holes. */
public record Text(String symbol, String template, List<Text> parts) {
  static final Pattern HOLE = Pattern.compile("\\$(\\w+)");

  /** Returns the template with its holes filled. */
  @Override
  public String toString() {
    return write(new int[1]);
  }

  /** Returns this text and all those inside it. */
  Stream<Text> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(Text::all));
  }

  Text with(int index, Text part) {
    var changed = new ArrayList<>(parts);
    changed.set(index, part);
    return new Text(symbol, template, changed);
  }

  private String write(int[] names) {
    var rest = parts.iterator();
    return HOLE.matcher(template.replace("@", "_" + names[0]++))
        .replaceAll(hole -> Matcher.quoteReplacement(rest.next().write(names)));
  }
}
