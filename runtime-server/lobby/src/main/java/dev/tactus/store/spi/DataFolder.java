package dev.tactus.store.spi;

import dev.tactus.store.RoomStore;
import dev.tactus.store.StoreException;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where a server that is given no store keeps its rooms. */
public final class DataFolder {
  /** In the working directory. */
  public static final Path DEFAULT = Path.of("tactus-data");

  private static final Logger LOG = LoggerFactory.getLogger(DataFolder.class);

  private DataFolder() {}

  /** Opens the default store, for a server inside another program. */
  public static RoomStore openDefault() {
    Path folder = DEFAULT.toAbsolutePath();
    try {
      RoomStore store = RoomStore.inFolder(folder);
      LOG.info("Rooms are kept in {}", folder);
      return store;
    } catch (StoreException failure) {
      throw new StoreException(
          failure.getMessage()
              + " That folder is the default. Choose another with"
              + " config.store(RoomStore.inFolder(...)), or none with RoomStore.inMemory().",
          failure);
    }
  }
}
