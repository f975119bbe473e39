package dev.tactus.cli.internal;

import dev.tactus.store.spi.DataFolder;
import dev.tactus.store.spi.SqliteFolders;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Copies a data folder, beside a server that is using it. */
@Command(
    name = "backup",
    description = "Copy the data folder as it is now. The server may be running.",
    footer = "%nTo restore it, stop the server and start it with --data FOLDER.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class BackupCommand implements Runnable {
  @Parameters(paramLabel = "FOLDER", description = "A new or empty folder.")
  private Path target;

  @Option(names = "--data", paramLabel = "DIR", description = "The data folder (./tactus-data).")
  private Path data = DataFolder.DEFAULT;

  @Option(names = "--store", hidden = true)
  private @Nullable String store;

  @Spec private CommandSpec spec;

  @Override
  public void run() {
    if (store != null) {
      throw new IllegalArgumentException(
          "backup copies a data folder, but --store or TACTUS_STORE names another store."
              + " Back that up with its own tools, such as pg_dump or BGSAVE.");
    }
    long bytes = SqliteFolders.backUp(data, target);
    spec.commandLine().getOut().println("Wrote " + bytes + " bytes to " + target + ".");
  }
}
