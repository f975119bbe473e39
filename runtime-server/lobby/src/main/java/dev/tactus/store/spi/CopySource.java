package dev.tactus.store.spi;

import java.util.List;
import java.util.Optional;

/** An archive that gives all that {@link StoreCopy} needs. */
public interface CopySource extends RoomArchive {
  /** Returns a room's rest, if it is dormant. */
  Optional<Rest> restOf(long roomId);

  /** Returns the keys of the index that go when a room does. */
  List<String> keysOf(long roomId);

  List<String> blobKeys();

  Optional<byte[]> blob(String key);
}
