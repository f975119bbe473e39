package dev.tactus.cli.internal;

import dev.tactus.store.spi.CopySource;
import dev.tactus.store.spi.DataFolder;
import dev.tactus.store.spi.SqliteFolders;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which store to read. */
final class ArchiveFlags {
  @Option(names = "--data", paramLabel = "DIR", description = "The data folder (./tactus-data).")
  Path data = DataFolder.DEFAULT;

  @Option(
      names = "--store",
      paramLabel = "URL",
      description = "In place of --data: postgres://... or redis://...")
  @Nullable String store;

  CopySource open() {
    return store == null ? SqliteFolders.read(data) : SharedStores.connect("--store", store);
  }
}
