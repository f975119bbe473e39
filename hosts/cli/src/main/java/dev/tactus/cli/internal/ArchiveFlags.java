package dev.tactus.cli.internal;

import dev.tactus.redis.internal.RedisBackend;
import dev.tactus.store.internal.DataFolder;
import dev.tactus.store.internal.RoomArchive;
import dev.tactus.store.internal.sqlite.SqliteArchive;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which store to read. */
final class ArchiveFlags {
  @Option(names = "--data", paramLabel = "DIR", description = "The data folder (./tactus-data).")
  Path data = DataFolder.DEFAULT;

  @Option(names = "--store", paramLabel = "URL", description = "In place of --data: redis://...")
  @Nullable String store;

  RoomArchive open() {
    if (store == null) {
      return new SqliteArchive(data);
    }
    if (!ServeFlags.isRedis(store)) {
      throw new IllegalArgumentException("--store takes redis://HOST:PORT or rediss://... here.");
    }
    return new RedisBackend(ServeFlags.storeAddress(store));
  }
}
