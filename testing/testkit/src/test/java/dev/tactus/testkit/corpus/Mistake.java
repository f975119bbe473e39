package dev.tactus.testkit.corpus;

import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A broken game and its corrected twin.
 *
 * @param where what the failure must say, as a regular expression
 * @param check runs the test kit on the broken game if given true, and else on the corrected one
 */
record Mistake(String name, String where, Consumer<Boolean> check) {
  static Mistake inRules(String name, String where, Function<Boolean, Rules> rules) {
    return inMatches(name, where, broken -> Matches.of(rules.apply(broken).game()));
  }

  static Mistake inMatches(String name, String where, Function<Boolean, Matches<?, ?>> matches) {
    return new Mistake(
        name, where, broken -> Determinism.check(matches.apply(broken).count(6).ticks(80)));
  }

  @Override
  public String toString() {
    return name;
  }
}
