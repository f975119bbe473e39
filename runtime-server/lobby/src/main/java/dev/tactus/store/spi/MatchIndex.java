package dev.tactus.store.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.room.spi.log.Note;
import dev.tactus.store.StoredRoom;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The matches in a store's index, which are kept for as long as their rooms. A user is known by a
 * hash of the id. The keys are:
 *
 * <ul>
 *   <li>{@code match/ID}: its room and its first tick
 *   <li>{@code room/ROOM/TICK/ID}: when it began
 *   <li>{@code result/ID}: how it ended
 *   <li>{@code played/USER/ID}: the user had a seat in it
 *   <li>{@code user/USER/ROOM}: the room's log holds the user
 * </ul>
 */
public record MatchIndex(RoomArchive archive) {
  private static final Pattern ID = Pattern.compile("[\\w-]{1,64}");

  /**
   * A match, as a stretch of its room's log.
   *
   * @param endTick the tick in which the next one began, or {@link #LATEST}
   */
  public record Span(String id, StoredRoom room, int firstTick, int endTick, Instant beganAt) {
    public static final int LATEST = Integer.MAX_VALUE;
  }

  /** Returns a match, unless it is not kept. Any text may stand for the id. */
  public Optional<Span> find(String id) {
    if (!ID.matcher(id).matches()) {
      return Optional.empty();
    }
    return archive
        .entry("match/" + id)
        .map(IndexEntry::fields)
        .flatMap(
            in -> {
              long roomId = in.readLong();
              String from = keyInRoom(roomId, in.readUnsigned(), id);
              List<IndexEntry> two = archive.entries(from, keysIn(roomId) + IndexEntry.END, 2);
              return archive.room(roomId).flatMap(room -> spans(room, two).stream().findFirst());
            });
  }

  /** Returns a room's matches, oldest first. */
  public List<Span> in(StoredRoom room) {
    return spans(room, archive.entriesUnder(keysIn(room.id())).toList());
  }

  /** Returns a room's last matches, newest first. */
  public List<Span> newestIn(StoredRoom room, int limit) {
    var newest = new ArrayList<>(in(room));
    Collections.reverse(newest);
    return newest.subList(0, Math.min(limit, newest.size()));
  }

  /** Returns the matches in which a user had a seat, newest first. */
  public List<Span> playedBy(String user) {
    return archive
        .entriesUnder("played/" + hash(user) + "/")
        .flatMap(entry -> find(entry.part(2)).stream())
        .sorted(Comparator.comparing(Span::beganAt).thenComparing(Span::firstTick).reversed())
        .toList();
  }

  /** Returns the ids of the rooms whose logs hold a user. */
  public List<Long> roomsHolding(String user) {
    return archive
        .entriesUnder("user/" + hash(user) + "/")
        .map(entry -> Long.parseLong(entry.part(2)))
        .toList();
  }

  /** Returns the encoded result of a match that has one. */
  public Optional<byte[]> result(Span match) {
    return archive.entry("result/" + match.id()).map(entry -> entry.fields().readBytes());
  }

  static List<IndexEntry> entriesOf(long roomId, Note.Began began, long nowMillis) {
    return List.of(
        IndexEntry.of(
            "match/" + began.match(),
            roomId,
            out -> {
              out.writeLong(roomId);
              out.writeUnsigned(began.tick());
            }),
        IndexEntry.of(
            keyInRoom(roomId, began.tick(), began.match()),
            roomId,
            out -> out.writeLong(nowMillis)));
  }

  static IndexEntry entryOf(long roomId, Note.Seated seated) {
    return IndexEntry.mark("played/" + hash(seated.user()) + "/" + seated.match(), roomId);
  }

  static IndexEntry entryOf(long roomId, Note.Ended ended) {
    return IndexEntry.of("result/" + ended.match(), roomId, out -> out.writeBytes(ended.result()));
  }

  static IndexEntry entryOfUser(long roomId, String user) {
    return IndexEntry.mark("user/" + hash(user) + "/" + roomId, roomId);
  }

  private static List<Span> spans(StoredRoom room, List<IndexEntry> entries) {
    var spans = new ArrayList<Span>();
    for (int at = 0; at < entries.size(); at++) {
      IndexEntry entry = entries.get(at);
      int endTick = at + 1 < entries.size() ? tickOf(entries.get(at + 1)) : Span.LATEST;
      spans.add(
          new Span(
              entry.part(3),
              room,
              tickOf(entry),
              endTick,
              Instant.ofEpochMilli(entry.fields().readLong())));
    }
    return spans;
  }

  private static int tickOf(IndexEntry inRoom) {
    return (int) HexFormat.fromHexDigitsToLong(inRoom.part(2));
  }

  private static String keyInRoom(long roomId, int tick, String id) {
    return keysIn(roomId) + IndexEntry.sortable(tick) + "/" + id;
  }

  private static String keysIn(long roomId) {
    return "room/" + roomId + "/";
  }

  private static String hash(String user) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(user.getBytes(UTF_8));
      return HexFormat.of().formatHex(digest, 0, 16);
    } catch (NoSuchAlgorithmException everyJdkHasIt) {
      throw new AssertionError(everyJdkHasIt);
    }
  }
}
