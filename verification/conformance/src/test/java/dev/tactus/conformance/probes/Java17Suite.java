package dev.tactus.conformance.probes;

import dev.tactus.conformance.suite.Probes;

/** The probes that compile for Java 17. Rules may call what they call. */
public final class Java17Suite {
  private Java17Suite() {}

  public static void main(String[] arguments) {
    Probes.run(arguments, Java17Suite::addTo);
  }

  private static void addTo(Probes probes) {
    OperatorProbes.addTo(probes);
    LanguageProbes.addTo(probes);
    CompilerProbes.addTo(probes);
    RuleProbes.addTo(probes);
    MathProbes.addTo(probes);
    NumberProbes.addTo(probes);
    TextProbes.addTo(probes);
    ArrayProbes.addTo(probes);
    CollectionProbes.addTo(probes);
    MapProbes.addTo(probes);
    StreamProbes.addTo(probes);
    UtilityProbes.addTo(probes);
  }
}
