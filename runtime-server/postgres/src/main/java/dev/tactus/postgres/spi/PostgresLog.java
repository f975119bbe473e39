package dev.tactus.postgres.spi;

import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.Records;
import java.util.List;

/** Reads a room's entries up to the end that it had at one moment. */
final class PostgresLog implements LogPages {
  /**
   * The entry that was read last comes again, without its records, to show that it is still kept.
   */
  private static final String PAGE =
      """
      SELECT sequence, CASE WHEN sequence <> ? THEN records END FROM (
        SELECT sequence, records, sum(size) OVER (ORDER BY sequence) - size AS before FROM (
          SELECT sequence, records, CASE WHEN sequence <> ? THEN octet_length(records) ELSE 0 END AS size
          FROM tactus.runs WHERE room = ? AND sequence >= ? AND sequence < ?
          ORDER BY sequence LIMIT 2000
        ) AS next
      ) AS sized WHERE before < ? ORDER BY sequence\
      """;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Entry(long sequence, byte[] records) {}

  private final PostgresLink link;
  private final long roomId;
  private final long firstSequence;
  private final byte[] endMark;
  private long last = -1;
  private boolean ended;

  /** Begins at {@code firstSequence}, or at the oldest snapshot that is left after it. */
  PostgresLog(PostgresLink link, long roomId, long firstSequence, byte[] endMark) {
    this.link = link;
    this.roomId = roomId;
    this.firstSequence = firstSequence;
    this.endMark = endMark;
    ended = endMark.length == 0;
  }

  @Override
  public List<byte[]> next() {
    if (ended) {
      return List.of();
    }
    long end = Records.after(roomId, endMark).orElse(Long.MAX_VALUE);
    List<Entry> entries =
        link.query(
            PAGE,
            row -> new Entry(row.getLong(1), row.getBytes(2)),
            last,
            last,
            roomId,
            Math.max(last, firstSequence),
            end,
            PAGE_BYTES);
    if (last >= 0) {
      if (entries.isEmpty() || entries.get(0).sequence() != last) {
        throw LogPages.expired();
      }
      entries = entries.subList(1, entries.size());
    }
    if (entries.isEmpty()) {
      ended = true;
      return List.of(endMark);
    }
    last = entries.get(entries.size() - 1).sequence();
    return entries.stream().map(Entry::records).toList();
  }
}
