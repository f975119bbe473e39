package dev.tactus.redis.spi;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.spi.Batch;
import dev.tactus.store.spi.ClusterBackend;
import dev.tactus.store.spi.DamagedRecord;
import dev.tactus.store.spi.IndexEntry;
import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.Records;
import dev.tactus.store.spi.Rest;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Reads a room's log, which is a stream. An entry holds a run of records under the id {@code
 * SEQUENCE-1} of its first, and a snapshot always begins one. The last horizon is kept beside the
 * stream, as a record, since it says where the stream must end.
 */
final class RedisLog implements LogPages {
  private static final Script PAGE = new Script("page");
  private static final String SNAPSHOT = "s";
  private static final String CHANGES = "c";
  private static final byte[] NOTHING = {};

  private final RedisLink link;
  private final long roomId;
  private final long lastEntry;
  private final byte[] endMark;
  private String from;
  private boolean ended;

  /**
   * Begins at {@code firstSequence}, or at the oldest snapshot that is left after it.
   *
   * @param lastEntry the sequence of the last entry when {@code endMark} was read
   */
  RedisLog(RedisLink link, long roomId, long firstSequence, long lastEntry, byte[] endMark) {
    this.link = link;
    this.roomId = roomId;
    this.lastEntry = lastEntry;
    this.endMark = endMark;
    from = Long.toString(firstSequence);
  }

  /** Adds a batch to the arguments of commit.lua. */
  static void encode(ClusterBackend.Append append, List<Object> arguments) {
    Batch batch = append.batch();
    List<List<RoomWrite>> runs = batch.runsWithoutHorizons();
    Rest rest = batch.rest();
    Collections.addAll(
        arguments,
        batch.roomId(),
        batch.epoch(),
        append.expectedEnd(),
        batch.writes().isEmpty() ? NOTHING : append.end(),
        // The sign tells an empty listing from none.
        batch.listing() == null ? NOTHING : "=" + Objects.requireNonNull(batch.listing()),
        Objects.toString(batch.account(), ""),
        batch.then(),
        rest == null ? "" : rest.sinceMillis(),
        rest == null ? "" : rest.untilMillis(),
        batch.entries().stream().mapToInt(IndexEntry::bytes).sum(),
        runs.size());
    for (List<RoomWrite> run : runs) {
      RoomWrite first = run.get(0);
      Collections.addAll(
          arguments,
          first.sequence(),
          first.kind() == RoomWrite.Kind.SNAPSHOT ? SNAPSHOT : CHANGES,
          Records.of(batch.roomId(), run));
    }
    encode(batch.entries(), arguments);
  }

  /** Adds entries of the index to a script's arguments. */
  static void encode(List<IndexEntry> entries, List<Object> arguments) {
    arguments.add(entries.size());
    for (IndexEntry entry : entries) {
      byte[] value = entry.value();
      // The sign tells an empty value from none.
      byte[] signed =
          value == null
              ? NOTHING
              : ByteBuffer.allocate(1 + value.length).put((byte) '=').put(value).array();
      Collections.addAll(arguments, entry.key(), entry.roomId(), signed);
    }
  }

  @Override
  public List<byte[]> next() {
    if (ended) {
      return List.of();
    }
    RedisReply page = link.run(PAGE, List.of(roomId, from, lastEntry, PAGE_BYTES));
    if (page.isEmpty()) {
      throw LogPages.expired();
    }
    byte[] records = page.bytes(1);
    if (endMark.length == 0 && records.length > 0) {
      throw new DamagedRecord(roomId, "its horizon is missing");
    }
    ended = records.length < PAGE_BYTES;
    from = "(" + page.text(0);
    return ended ? List.of(records, endMark) : List.of(records);
  }
}
