package dev.tactus.cli.internal;

import dev.tactus.store.spi.ClusterBackend;
import dev.tactus.store.spi.CopySource;
import dev.tactus.store.spi.DamagedRecord;
import dev.tactus.store.spi.StoreCopy;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Moves a team's rooms to a store that several nodes can share. */
@Command(
    name = "copy",
    description = "Copy every room into an empty PostgreSQL or Redis. Stop the servers first.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class CopyCommand implements Callable<Integer> {
  @Mixin private ArchiveFlags from;

  @Option(names = "--to", paramLabel = "URL", required = true, description = SharedStores.FORMS)
  private String to;

  @Spec private CommandSpec spec;
  private int exitCode;

  @Override
  public Integer call() {
    try (CopySource source = from.open();
        ClusterBackend target = SharedStores.connect("--to", to)) {
      int copied = StoreCopy.run(source, target, (room, damage) -> leaveOut(damage));
      spec.commandLine().getOut().println("Rooms copied: " + copied + ".");
    }
    return exitCode;
  }

  private void leaveOut(DamagedRecord damage) {
    spec.commandLine().getErr().println("Left out: " + damage.getMessage());
    exitCode = 1;
  }
}
