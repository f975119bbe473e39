package dev.tactus.conformance.programs;

import dev.tactus.conformance.suite.Probes;
import java.util.HashSet;
import java.util.LinkedHashSet;

/** A suite that must fail: its second probe uses what the check refuses. */
public final class HashOrder {
  private HashOrder() {}

  public static void main(String[] arguments) {
    Probes.run(
        arguments,
        probes -> {
          probes.add(in -> new LinkedHashSet<>(in.list()));
          probes.add(in -> new HashSet<>(in.list()));
        });
  }
}
