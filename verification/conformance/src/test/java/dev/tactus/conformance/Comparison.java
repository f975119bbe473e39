package dev.tactus.conformance;

import static dev.tactus.conformance.suite.Probes.OUTCOME_LENGTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The outcomes of a suite on one JDK, to which those on other platforms are compared. */
final class Comparison {
  private static final String SCALE = System.getProperty("conformance.scale", "1");

  private final Program suite;
  private final Jdk reference;
  private final List<String> expected;

  Comparison(Program suite, Jdk reference) throws IOException {
    this.suite = suite;
    this.reference = reference;
    expected = reference.run(suite, List.of(SCALE));
  }

  /** Returns, spelled out, the first differing sample of each probe that has one. */
  List<String> differences(Platform platform) throws IOException {
    List<String> actual = platform.run(suite, List.of(SCALE));
    assertThat(actual.size())
        .as(() -> "Probes finished before: " + abridged(actual.get(actual.size() - 1)))
        .isEqualTo(expected.size());
    var samples = new ArrayList<>(List.of(SCALE));
    for (int probe = 0; probe < expected.size(); probe++) {
      int sample = firstDifference(expected.get(probe), actual.get(probe));
      if (sample >= 0) {
        samples.addAll(List.of(String.valueOf(probe), String.valueOf(sample)));
      }
    }
    var differences = new ArrayList<String>();
    if (samples.size() > 1) {
      List<String> wanted = reference.run(suite, samples);
      List<String> found = platform.run(suite, samples);
      for (int at = 0; at < wanted.size(); at++) {
        String outcome = found.get(at).substring(found.get(at).indexOf(" gives "));
        differences.add("\n" + wanted.get(at) + "\n  but " + platform + outcome);
      }
    }
    return differences;
  }

  private static int firstDifference(String expected, String actual) {
    for (int at = 0; at < expected.length(); at += OUTCOME_LENGTH) {
      if (!expected.regionMatches(at, actual, at, OUTCOME_LENGTH)) {
        return at / OUTCOME_LENGTH;
      }
    }
    return -1;
  }

  private static String abridged(String line) {
    return line.substring(0, Math.min(line.length(), 300));
  }
}
