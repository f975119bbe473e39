package dev.tactus.store.spi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The index of a store on the heap. */
final class MemoryIndex {
  private final NavigableMap<String, IndexEntry> entries = new TreeMap<>();
  private final Map<Long, Set<String>> keysOfRooms = new HashMap<>();

  boolean has(String key) {
    return entries.containsKey(key);
  }

  List<IndexEntry> range(String fromKey, String beforeKey, int limit) {
    var found = new ArrayList<IndexEntry>();
    // Not a stream, which would count the range first.
    for (IndexEntry entry : entries.subMap(fromKey, beforeKey).values()) {
      if (found.size() == limit) {
        break;
      }
      found.add(entry);
    }
    return found;
  }

  void apply(IndexEntry entry) {
    Set<String> keys =
        entry.roomId() == IndexEntry.NO_ROOM
            ? new HashSet<>()
            : keysOfRooms.computeIfAbsent(entry.roomId(), id -> new HashSet<>());
    if (entry.value() == null) {
      entries.remove(entry.key());
      keys.remove(entry.key());
    } else {
      keys.add(entry.key());
      entries.put(entry.key(), entry);
    }
  }

  void removeRoom(long roomId) {
    keysOfRooms.getOrDefault(roomId, Set.of()).forEach(entries::remove);
    keysOfRooms.remove(roomId);
  }
}
