package dev.tactus.store.internal.sqlite;

import dev.tactus.store.StoreException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Looks for damage in the file that a crash left, as sqlite.org/fileformat2.html lays it out.
 * SQLite takes the first bad checksum for a commit that was cut short, and silently drops all after
 * it.
 */
final class WriteAheadLog {
  private static final Logger LOG = LoggerFactory.getLogger(WriteAheadLog.class);
  private static final int HEADER_BYTES = 32;
  private static final int FRAME_HEADER_BYTES = 24;
  private static final int LITTLE_ENDIAN_MAGIC = 0x377f0682;

  private final ByteOrder order;
  private int sum1;
  private int sum2;

  private WriteAheadLog(ByteOrder order) {
    this.order = order;
  }

  /**
   * Reports damage and keeps a copy of the file, before a connection overwrites it. The server
   * starts all the same: a power cut among commits that were never confirmed can look alike.
   *
   * @return whether there was damage
   */
  static boolean reportDamage(Path database) {
    Path file = Path.of(database + "-wal");
    try {
      if (!Files.exists(file) || !isDamaged(file)) {
        return false;
      }
      Path copy = Files.copy(file, Path.of(file + ".damaged-" + System.currentTimeMillis()));
      LOG.error(
          "{} is damaged, and the commits after the damage are lost. Rooms may go back to ticks"
              + " before those that their players saw. The file is kept as {}.",
          file,
          copy.getFileName());
      return true;
    } catch (IOException failure) {
      throw new StoreException("Cannot check " + file + ": " + failure, failure);
    }
  }

  private static boolean isDamaged(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      var header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES));
      if (Files.size(file) <= HEADER_BYTES) {
        return false;
      }
      boolean little = header.getInt(0) == LITTLE_ENDIAN_MAGIC;
      var log = new WriteAheadLog(little ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
      log.add(header, 0, 24);
      // A crash cuts short only the last commit.
      return !log.matches(header, 24) || log.droppedCommits(header, in) > 1;
    }
  }

  private int droppedCommits(ByteBuffer header, InputStream in) throws IOException {
    var frame = ByteBuffer.allocate(FRAME_HEADER_BYTES + header.getInt(8));
    boolean sound = true;
    int dropped = 0;
    while (in.readNBytes(frame.array(), 0, frame.capacity()) == frame.capacity()) {
      // The file is reused from its start, under a new salt each time.
      boolean current = frame.getLong(8) == header.getLong(16);
      boolean endsCommit = frame.getInt(4) != 0;
      add(frame, 0, 8);
      add(frame, FRAME_HEADER_BYTES, frame.capacity());
      sound &= current && matches(frame, 16);
      dropped += !sound && current && endsCommit ? 1 : 0;
    }
    return dropped;
  }

  private void add(ByteBuffer bytes, int from, int to) {
    ByteBuffer words = bytes.duplicate().order(order);
    for (int at = from; at < to; at += 8) {
      sum1 += words.getInt(at) + sum2;
      sum2 += words.getInt(at + 4) + sum1;
    }
  }

  private boolean matches(ByteBuffer bytes, int at) {
    return bytes.getInt(at) == sum1 && bytes.getInt(at + 4) == sum2;
  }
}
