package dev.tactus.store.spi;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.store.RoomName;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A result or a letter that waits in the index until a hook has taken it. It belongs to no room, so
 * it outlives its own. The keys are:
 *
 * <ul>
 *   <li>{@code mail/ROOM/ID}: the content
 *   <li>{@code due/KIND/GAME/TIME/ROOM/ID/FAILURES}: its {@link Turn}
 * </ul>
 *
 * @param topic empty for a result
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Mail(Kind kind, long roomId, String id, RoomName room, String topic, byte[] body) {
  /** The names are stored. */
  public enum Kind {
    RESULT,
    LETTER
  }

  /**
   * When mail is next tried. A node takes it by moving this forward, which only one can do, and
   * which makes it come again if that node dies.
   */
  public record Turn(Kind kind, String game, long dueMillis, long roomId, String id, int failures) {
    /** Returns the first turns that have come. */
    public static List<Turn> due(
        RoomArchive archive, Kind kind, String game, long nowMillis, int limit) {
      String prefix = prefix(kind, game);
      return archive.entries(prefix, prefix + IndexEntry.sortable(nowMillis + 1), limit).stream()
          .map(
              entry ->
                  new Turn(
                      kind,
                      game,
                      HexFormat.fromHexDigitsToLong(entry.part(3)),
                      Long.parseLong(entry.part(4)),
                      entry.part(5),
                      Integer.parseInt(entry.part(6))))
          .toList();
    }

    /** Returns the same turn at another time. */
    public Turn at(long millis, int failuresByThen) {
      return new Turn(kind, game, millis, roomId, id, failuresByThen);
    }

    public Swap moveTo(Turn next) {
      return new Swap(entry().key(), List.of(entry().removal(), next.entry()));
    }

    /** Returns what removes the mail, even if another node has taken this turn since. */
    public Swap finish() {
      return new Swap("", List.of(entry().removal(), contentRemoval(roomId, id)));
    }

    /** Returns the mail, unless it was delivered or erased. */
    public Optional<Mail> read(RoomArchive archive) {
      return archive.entry(keysOf(roomId) + id).map(Mail::of);
    }

    private IndexEntry entry() {
      String key =
          prefix(kind, game)
              + IndexEntry.sortable(dueMillis)
              + "/"
              + roomId
              + "/"
              + id
              + "/"
              + failures;
      return IndexEntry.mark(key, IndexEntry.NO_ROOM);
    }

    private static String prefix(Kind kind, String game) {
      return "due/" + kind + "/" + game + "/";
    }
  }

  /** Returns all that waits, of every room. */
  public static Stream<Mail> all(RoomArchive archive) {
    return archive.entriesUnder("mail/").map(Mail::of);
  }

  /** Returns what changes the body, unless the mail has been delivered. */
  public Swap rewrite(byte[] other) {
    IndexEntry content = new Mail(kind, roomId, id, room, topic, other).content();
    return new Swap(content.key(), List.of(content));
  }

  /** Returns what removes the content. Its turn then finds nothing, and ends. */
  public Swap discard() {
    return new Swap("", List.of(contentRemoval(roomId, id)));
  }

  List<IndexEntry> entries(long nowMillis) {
    return List.of(content(), new Turn(kind, room.game(), nowMillis, roomId, id, 0).entry());
  }

  private IndexEntry content() {
    return IndexEntry.of(
        keysOf(roomId) + id,
        IndexEntry.NO_ROOM,
        out -> {
          List.of(kind.name(), room.game(), room.name(), topic).forEach(out::writeString);
          out.writeBytes(body);
        });
  }

  private static Mail of(IndexEntry content) {
    ByteReader in = content.fields();
    return new Mail(
        Kind.valueOf(in.readString()),
        Long.parseLong(content.part(1)),
        content.part(2),
        new RoomName(in.readString(), in.readString()),
        in.readString(),
        in.readBytes());
  }

  private static IndexEntry contentRemoval(long roomId, String id) {
    return new IndexEntry(keysOf(roomId) + id, IndexEntry.NO_ROOM, null);
  }

  private static String keysOf(long roomId) {
    return "mail/" + roomId + "/";
  }
}
