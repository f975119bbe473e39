package dev.tactus.store.internal;

import dev.tactus.store.StoredRoom;
import java.util.List;
import java.util.function.Consumer;

/** Reads a store on the caller's thread, whether or not a server has it open. */
public interface RoomArchive extends AutoCloseable {
  /** Returns every room that is kept, closed ones too, oldest first. */
  List<StoredRoom> history();

  /** Hands over all that is kept of a log, however long, in stretches that follow each other. */
  void read(long roomId, Consumer<StoredLog> stretches);

  @Override
  void close();
}
