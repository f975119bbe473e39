package dev.tactus.conformance.programs;

import dev.tactus.conformance.suite.Probes;

/** A suite that must fail: its second probe uses what the check refuses. */
public final class IdentityHashes {
  private IdentityHashes() {}

  public static void main(String[] arguments) {
    Probes.run(
        arguments,
        probes -> {
          probes.add(in -> in.list().hashCode());
          probes.add(in -> new Object().hashCode());
        });
  }
}
