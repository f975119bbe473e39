package dev.tactus.store.internal;

import dev.tactus.room.internal.log.RoomWrite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Exports a log of any length, in as many replay files as it takes. Each ends with the snapshot
 * that the next begins with, so no tick falls between two.
 */
public final class ReplayVolumes {
  private final Consumer<byte[]> files;
  private final List<RoomWrite> writes = new ArrayList<>();
  private long bytes;
  private long firstSequence = -1;

  private ReplayVolumes(Consumer<byte[]> files) {
    this.files = files;
  }

  /** Hands over the files in order, and returns false if the room's beginning has expired. */
  public static boolean export(RoomArchive archive, long roomId, Consumer<byte[]> files) {
    var volumes = new ReplayVolumes(files);
    archive.read(roomId, stretch -> stretch.writes().forEach(volumes::add));
    volumes.flush();
    return volumes.firstSequence == 0;
  }

  private void add(RoomWrite write) {
    firstSequence = firstSequence < 0 ? write.sequence() : firstSequence;
    RoomWrite last = writes.isEmpty() ? null : writes.get(writes.size() - 1);
    if (last != null && last.kind() == RoomWrite.Kind.SNAPSHOT && bytes > Records.MAX_READ_BYTES) {
      flush();
      writes.clear();
      writes.add(last);
      bytes = last.bytes().length;
    }
    writes.add(write);
    bytes += write.bytes().length;
  }

  private void flush() {
    files.accept(ReplayExport.of(new StoredLog(writes, 0)));
  }
}
