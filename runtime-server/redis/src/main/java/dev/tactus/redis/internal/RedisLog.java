package dev.tactus.redis.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.engine.codec.internal.ByteWriter;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.internal.Batch;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.LogTooLong;
import dev.tactus.store.internal.Records;
import dev.tactus.store.internal.StoredLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A room's log as a stream. An entry holds a run of records under the id {@code SEQUENCE-1} of its
 * first, and a snapshot always begins one. The last horizon is kept beside the stream, as a record,
 * since it says where the stream must end.
 */
final class RedisLog {
  private static final String SNAPSHOT = "s";
  private static final String CHANGES = "c";
  private static final int PAGE_ENTRIES = 2000;
  private static final byte[] NOTHING = {};

  private RedisLog() {}

  /** Adds a batch to the arguments of commit.lua. */
  static void encode(Batch batch, List<Object> arguments) {
    List<RoomWrite> writes = batch.writes();
    List<RoomWrite> placed = new ArrayList<>(writes);
    placed.removeIf(write -> write.kind() == RoomWrite.Kind.HORIZON);
    List<List<RoomWrite>> runs = Batch.runs(placed);
    Collections.addAll(
        arguments,
        batch.roomId(),
        batch.epoch(),
        writes.isEmpty() ? NOTHING : endMark(batch.roomId(), writes.get(writes.size() - 1)),
        // The sign tells an empty listing from none.
        batch.listing() == null ? NOTHING : "=" + Objects.requireNonNull(batch.listing()),
        batch.then(),
        runs.size());
    for (List<RoomWrite> run : runs) {
      RoomWrite first = run.get(0);
      Collections.addAll(
          arguments,
          first.sequence(),
          first.kind() == RoomWrite.Kind.SNAPSHOT ? SNAPSHOT : CHANGES,
          records(batch.roomId(), run));
    }
  }

  /**
   * Reads a log from {@code firstSequence}, or from the oldest snapshot that is left after it.
   *
   * @param lastEntry the sequence of the last entry when {@code endMark} was read
   * @throws LogTooLong if that is more than {@code maxBytes}
   */
  static StoredLog read(
      RedisLink link,
      long roomId,
      long firstSequence,
      long lastEntry,
      byte[] endMark,
      long maxBytes) {
    byte[] key = ("tactus:log:" + roomId).getBytes(UTF_8);
    byte[] start = Long.toString(firstSequence).getBytes(UTF_8);
    var entries = new ArrayList<Reply>();
    // Backwards, so that history which expires meanwhile shortens the log and leaves no gap in it.
    String next = Long.toString(lastEntry);
    long bytes = 0;
    List<Reply> page;
    do {
      byte[] end = next.getBytes(UTF_8);
      page = new Reply(link.call(jedis -> jedis.xrevrange(key, end, start, PAGE_ENTRIES))).arrays();
      for (Reply entry : page) {
        Reply fields = entry.array(1);
        entries.add(fields);
        bytes += fields.bytes(1).length;
        next = "(" + entry.text(0);
      }
      if (bytes > maxBytes) {
        throw new LogTooLong(roomId, maxBytes);
      }
    } while (page.size() == PAGE_ENTRIES);
    Collections.reverse(entries);
    var pieces = new ArrayList<byte[]>();
    entries.stream()
        .dropWhile(fields -> !fields.text(0).equals(SNAPSHOT))
        .forEach(fields -> pieces.add(fields.bytes(1)));
    if (endMark.length == 0 && !entries.isEmpty()) {
      throw new DamagedRecord(roomId, "its horizon is missing");
    }
    pieces.add(endMark);
    return Records.read(roomId, pieces);
  }

  private static byte[] endMark(long roomId, RoomWrite last) {
    return records(
        roomId,
        List.of(new RoomWrite(RoomWrite.Kind.HORIZON, last.sequence(), last.horizon(), NOTHING)));
  }

  private static byte[] records(long roomId, List<RoomWrite> run) {
    var out = new ByteWriter();
    Records.write(out, roomId, run);
    return out.toByteArray();
  }
}
