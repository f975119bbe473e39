package dev.tactus.cli.internal;

import dev.tactus.simulator.SimulatedRun;
import dev.tactus.simulator.Simulator;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Plays matches in virtual time, and reports each seed that breaks a promise. */
@Command(
    name = "simulate",
    description = "Play matches over a faulty network in virtual time. Succeeds only if all hold.",
    sortOptions = false,
    sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class SimulateCommand implements Callable<Integer> {
  private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final int MAX_FAILURES = 5;

  private final Application application;
  @Spec private CommandSpec spec;

  @Option(
      names = "--game",
      paramLabel = "G",
      description = "The game to play, if there are several.")
  @Nullable String game;

  @Option(names = "--seed", paramLabel = "N", description = "Of the first run (${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = "--runs",
      paramLabel = "R",
      description = "Each takes the next seed (${DEFAULT-VALUE}).")
  int runs = 100;

  @Option(names = "--ticks", paramLabel = "T", description = "In each run (${DEFAULT-VALUE}).")
  int ticks = 2_000;

  @Option(
      names = "--players",
      paramLabel = "P",
      description = "Those without a seat watch (${DEFAULT-VALUE}).")
  int players = 8;

  SimulateCommand(Application application) {
    this.application = application;
  }

  @Override
  public Integer call() {
    if (runs < 1) {
      throw new IllegalArgumentException("--runs must be at least 1.");
    }
    Simulator simulator =
        Simulator.of(application.game(game)).withPlayers(players).withTicks(ticks);
    PrintWriter out = spec.commandLine().getOut();
    long startNanos = System.nanoTime();
    long reportedNanos = startNanos;
    int played = 0;
    int failed = 0;
    long faults = 0;
    long inputs = 0;
    long simulatedMillis = 0;
    long digest = 0;
    while (played < runs && failed < MAX_FAILURES) {
      SimulatedRun run = simulator.run(seed + played++);
      faults += run.faults();
      inputs += run.appliedInputs();
      simulatedMillis += run.simulatedMillis();
      digest = digest * 31 + run.digest();
      if (!run.held()) {
        failed++;
        out.printf("Seed %s failed: %s%n", run.seed(), run.failure());
      }
      if (System.nanoTime() - reportedNanos > PROGRESS_NANOS) {
        reportedNanos = System.nanoTime();
        spec.commandLine().getErr().printf("%s of %s runs.%n", played, runs);
      }
    }
    spec.commandLine()
        .getErr()
        .printf(
            "%.0f times real time.%n", simulatedMillis * 1e6 / (System.nanoTime() - startNanos));
    // The same for the same seeds, so that two runs can be compared line by line.
    out.printf(
        "%s of %s runs held, with %s faults and %s inputs applied. Digest %016x.%n",
        played - failed, played, faults, inputs, digest);
    return failed == 0 ? 0 : 1;
  }
}
