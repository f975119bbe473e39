package dev.tactus.conformance.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Collects probes and runs them. Like the rest of this package, it runs on every platform. */
public final class Probes {
  /** The characters that stand for one outcome in a probe's line of output. */
  public static final int OUTCOME_LENGTH = 4;

  private static final int SAMPLES = 120;

  private final List<Probe> probes = new ArrayList<>();
  private final boolean explaining;

  private record Probe(Function<Samples, Object> body, int samples, String origin) {}

  private Probes(boolean explaining) {
    this.explaining = explaining;
  }

  /**
   * Runs a suite. Given a scale, prints for each probe a line with a hash of each outcome. Given
   * also pairs of a probe and a sample, prints instead a line that spells out each of those.
   */
  public static void run(String[] arguments, Consumer<Probes> suite) {
    var all = new Probes(arguments.length > 1);
    suite.accept(all);
    if (all.explaining) {
      for (int at = 1; at < arguments.length; at += 2) {
        explain(
            all.probes.get(Integer.parseInt(arguments[at])), Integer.parseInt(arguments[at + 1]));
      }
    } else {
      all.probes.forEach(probe -> print(probe, Integer.parseInt(arguments[0])));
    }
  }

  /** Groups results. */
  public static Object[] all(Object... results) {
    return results;
  }

  /** Adds a probe. */
  public void add(Function<Samples, Object> body) {
    add(body, SAMPLES);
  }

  /** Adds a probe that sees every pair of edge cases, and then as many random samples. */
  public void addNumeric(Function<Samples, Object> body) {
    add(body, 2 * Samples.EDGE_PAIRS);
  }

  /** Adds a probe that takes no samples. */
  public void addOnce(Function<Samples, Object> body) {
    add(body, 1);
  }

  /** Adds a probe for each of a class's methods. {@code body} is given the method's index. */
  public void addEach(String type, String[] methods, BiFunction<Samples, Integer, Object> body) {
    for (int at = 0; at < methods.length; at++) {
      int index = at;
      probes.add(
          new Probe(in -> body.apply(in, index), SAMPLES / 2, type + "." + methods[at] + " "));
    }
  }

  /** Returns a place for probes of an object, whose state afterwards is part of their outcome. */
  public <T> On<T> on(Function<Samples, ? extends T> subjects) {
    return new On<>(this, subjects);
  }

  private void add(Function<Samples, Object> body, int samples) {
    probes.add(new Probe(body, samples, explaining ? origin() : ""));
  }

  private static String origin() {
    var lines = new StringBuilder();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getClassName().contains(".probes.")) {
        lines.append(frame.getFileName()).append(':').append(frame.getLineNumber()).append(' ');
      }
    }
    return lines.toString();
  }

  private static void print(Probe probe, int scale) {
    var line = new StringBuilder();
    int samples = probe.samples == 1 ? 1 : probe.samples * scale;
    for (int sample = 0; sample < samples; sample++) {
      String outcome = outcome(probe, sample, new ArrayList<>());
      line.append(Outcomes.hash(outcome, OUTCOME_LENGTH));
    }
    System.out.println(line);
  }

  private static void explain(Probe probe, int sample) {
    var drawn = new ArrayList<Object>();
    String outcome = outcome(probe, sample, drawn);
    System.out.println(probe.origin + Outcomes.describe(drawn) + " gives " + outcome);
  }

  private static String outcome(Probe probe, int sample, List<Object> drawn) {
    try {
      var samples = new Samples(sample, probe.samples > SAMPLES, drawn);
      return Outcomes.describe(probe.body.apply(samples));
    } catch (RuntimeException e) {
      return e.getClass().getName();
    }
  }

  /** Probes of one kind of object. */
  public record On<T>(Probes probes, Function<Samples, ? extends T> subjects) {
    /** Adds a probe that has a result. */
    public void get(BiFunction<T, Samples, Object> body) {
      probes.add(
          in -> {
            T subject = subjects.apply(in);
            return all(body.apply(subject, in), subject);
          });
    }

    /** Adds a probe that has only an effect. */
    public void run(BiConsumer<T, Samples> body) {
      get(
          (subject, in) -> {
            body.accept(subject, in);
            return in.log();
          });
    }
  }
}
