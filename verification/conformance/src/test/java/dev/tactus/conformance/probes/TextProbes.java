package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Probes.On;
import dev.tactus.conformance.suite.Samples;
import java.util.List;
import java.util.Objects;

/** Strings. What depends on the version of Unicode, or prints a fraction, is left out. */
// The constructors are what is being probed.
@SuppressWarnings("UnnecessaryStringBuilder")
final class TextProbes {
  private TextProbes() {}

  static void addTo(Probes probes) {
    strings(probes.on(in -> in.text()));
    builders(probes.on(in -> new StringBuilder(in.text())));
    probes.add(
        in ->
            ""
                + in.i()
                + in.l()
                + in.c()
                + in.flag()
                + in.text()
                + in.suit()
                + in.item()
                + (byte) in.i());
    probes.add(
        in ->
            all(
                String.valueOf(in.i()),
                String.valueOf(in.l()),
                String.valueOf(in.c()),
                String.valueOf(in.flag())));
    probes.add(
        in -> all(String.valueOf(in.suit()), Objects.toString(in.item()), in.item().toString()));
    probes.add(
        in -> all(new String(in.text().toCharArray()), String.valueOf(in.text().toCharArray())));
    probes.add(in -> new String(in.text().toCharArray(), in.small(), in.small()));
    probes.add(in -> String.join(in.text(), in.text(), in.text()));
    probes.add(in -> String.join(in.text(), List.of(in.text(), in.text())));
    probes.add(in -> all(new StringBuilder(), new StringBuilder(in.length())));
    probes.add(in -> sequence(in.flag() ? in.text() : new StringBuilder(in.text()), in));
  }

  private static Object sequence(CharSequence text, Samples in) {
    return all(text.length(), text.isEmpty(), text.charAt(in.small()));
  }

  private static void strings(On<String> on) {
    on.get((text, in) -> all(text.length(), text.isEmpty(), text.hashCode(), text.toCharArray()));
    on.get((text, in) -> text.isBlank());
    on.get((text, in) -> text.trim());
    on.get((text, in) -> text.strip());
    on.get((text, in) -> text.stripLeading());
    on.get((text, in) -> text.stripTrailing());
    on.get((text, in) -> text.codePointAt(in.small()));
    on.get((text, in) -> text.codePointCount(0, text.length()));
    on.get((text, in) -> text.chars().toArray());
    on.get((text, in) -> text.codePoints().toArray());
    on.get((text, in) -> text.substring(in.small()));
    on.get((text, in) -> text.substring(in.small(), in.small()));
    on.get((text, in) -> text.concat(in.text()));
    on.get((text, in) -> text.repeat(in.small()));
    on.get((text, in) -> text.contains(in.text()));
    on.get((text, in) -> text.contentEquals(in.text()));
    on.get((text, in) -> text.startsWith(in.text()));
    on.get((text, in) -> text.endsWith(in.text()));
    on.get((text, in) -> text.indexOf(in.c()));
    on.get((text, in) -> text.indexOf(in.c(), in.small()));
    on.get((text, in) -> text.indexOf(in.text()));
    on.get((text, in) -> text.indexOf(in.text(), in.small()));
    on.get((text, in) -> text.lastIndexOf(in.c()));
    on.get((text, in) -> text.lastIndexOf(in.text()));
    on.get((text, in) -> text.replace(in.c(), in.c()));
    on.get((text, in) -> text.replace(in.text(), in.text()));
  }

  private static void builders(On<StringBuilder> on) {
    on.get(
        (text, in) ->
            text.append(in.i()).append(in.l()).append(in.c()).append(in.flag()).toString());
    on.get((text, in) -> text.append(in.text()).append(in.suit()).append((CharSequence) in.text()));
    on.get((text, in) -> text.insert(in.small(), in.text()));
    on.get((text, in) -> text.insert(in.small(), in.c()));
    on.get((text, in) -> text.deleteCharAt(in.small()));
    on.get((text, in) -> text.delete(in.small(), in.small()));
    on.get((text, in) -> text.reverse());
    on.run((text, in) -> text.setCharAt(in.small(), in.c()));
  }
}
