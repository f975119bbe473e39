package dev.tactus.store.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The entries that one lease's notes make in the index. They wait apart from the writes, so that
 * those of a write that is dropped go with the snapshot that stands for it.
 */
final class NoteQueue {
  /** A room that plays more in one sitting forgets its oldest, but not who played them. */
  static final int MAX_MATCHES = 1000;

  private static final int MAX_REMEMBERED_BYTES = 16 * 1024;

  private record Noted(long sequence, int horizon, List<IndexEntry> entries) {
    int bytes() {
      return entries.stream().mapToInt(IndexEntry::bytes).sum();
    }
  }

  private final long roomId;
  private final RoomName name;
  private final List<Noted> waiting = new ArrayList<>(0);

  /** The newest that were stored, in case the store loses its last writes. */
  private final Deque<Noted> stored = new ArrayDeque<>(1);

  /** For each match, oldest first, the entries that forget it. */
  private final Map<String, Map<String, IndexEntry>> matches = new LinkedHashMap<>(2);

  private int storedBytes;
  private Set<Mail.Kind> mail = Set.of();

  NoteQueue(long roomId, RoomName name) {
    this.roomId = roomId;
    this.name = name;
  }

  void keepMail(Set<Mail.Kind> kinds) {
    mail = kinds;
  }

  void add(RoomWrite write) {
    if (write.notes().isEmpty()) {
      return;
    }
    long nowMillis = System.currentTimeMillis();
    var entries = new ArrayList<IndexEntry>();
    for (Note note : write.notes()) {
      if (note instanceof Note.Began began) {
        file(began.match(), MatchIndex.entriesOf(roomId, began, nowMillis), entries);
      } else if (note instanceof Note.Seated seated) {
        entries.add(MatchIndex.entryOfUser(roomId, seated.user()));
        file(seated.match(), List.of(MatchIndex.entryOf(roomId, seated)), entries);
      } else if (note instanceof Note.Ended ended) {
        file(ended.match(), List.of(MatchIndex.entryOf(roomId, ended)), entries);
        post(
            new Mail(Mail.Kind.RESULT, roomId, ended.match(), name, "", ended.result()),
            nowMillis,
            entries);
      } else if (note instanceof Note.Letter letter) {
        byte[] text = letter.text().getBytes(UTF_8);
        post(
            new Mail(Mail.Kind.LETTER, roomId, letter.id(), name, letter.topic(), text),
            nowMillis,
            entries);
      }
    }
    waiting.add(new Noted(write.sequence(), write.horizon(), entries));
  }

  /** Returns how many of those that wait belong to {@code last} or to a write before it. */
  int countThrough(RoomWrite last) {
    int count = 0;
    for (Noted noted : waiting) {
      if (noted.sequence > last.sequence()
          || (noted.sequence == last.sequence() && noted.horizon > last.horizon())) {
        break;
      }
      count++;
    }
    return count;
  }

  List<IndexEntry> first(int count) {
    return count == 0
        ? List.of()
        : waiting.stream().limit(count).flatMap(noted -> noted.entries.stream()).toList();
  }

  void stored(int count) {
    if (count == 0) {
      return;
    }
    List<Noted> done = waiting.subList(0, count);
    for (Noted noted : done) {
      stored.add(noted);
      storedBytes += noted.bytes();
    }
    while (storedBytes > MAX_REMEMBERED_BYTES && stored.size() > 1) {
      storedBytes -= stored.remove().bytes();
    }
    done.clear();
  }

  /** Queues the newest again. Mail that was delivered meanwhile then comes twice, as it may. */
  void repeat() {
    waiting.addAll(0, stored);
    stored.clear();
    storedBytes = 0;
  }

  private void post(Mail item, long nowMillis, List<IndexEntry> entries) {
    if (mail.contains(item.kind())) {
      entries.addAll(item.entries(nowMillis));
    }
  }

  private void file(String match, List<IndexEntry> ofMatch, List<IndexEntry> entries) {
    entries.addAll(ofMatch);
    Map<String, IndexEntry> removals = matches.computeIfAbsent(match, id -> new HashMap<>(8));
    ofMatch.forEach(entry -> removals.put(entry.key(), entry.removal()));
    if (matches.size() > MAX_MATCHES) {
      var oldest = matches.values().iterator();
      entries.addAll(oldest.next().values());
      oldest.remove();
    }
  }
}
