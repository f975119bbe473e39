package dev.tactus.cli.internal;

import dev.tactus.store.RoomArchive;
import dev.tactus.store.StoreException;
import java.nio.file.Path;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which store to read. */
final class ArchiveFlags {
  @Option(names = "--data", paramLabel = "DIR", description = "The data folder (./tactus-data).")
  Path data = Path.of("tactus-data");

  @Option(names = "--store", paramLabel = "URL", description = "In place of --data: redis://...")
  @Nullable String store;

  <T> T read(Function<RoomArchive, T> reading) {
    var serve = new ServeFlags();
    serve.store = store;
    try (RoomArchive archive = store == null ? RoomArchive.inFolder(data) : serve.openStore()) {
      return reading.apply(archive);
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof StoreException cause ? cause : failure;
    }
  }
}
