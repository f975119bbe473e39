package dev.tactus.engine.codec.internal;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Collects a sorted map's entries as they are read, and builds its tree without a search for each.
 */
public final class SortedEntries {
  private final List<Map.Entry<Object, Object>> entries;

  public SortedEntries(int expected) {
    entries = new ArrayList<>(expected);
  }

  public void add(Object key, @Nullable Object value) {
    entries.add(new AbstractMap.SimpleImmutableEntry<>(key, value));
  }

  /** Returns the map that {@code field} holds, in whichever order its keys came. */
  public Map<Object, Object> toTreeMap(String field) {
    if (entries.size() > 1 && ascend()) {
      return new TreeMap<>(new Source());
    }
    var map = new TreeMap<Object, Object>();
    for (Map.Entry<Object, Object> entry : entries) {
      map.put(entry.getKey(), entry.getValue());
    }
    Maps.distinct(map.size(), entries.size(), field);
    return map;
  }

  @SuppressWarnings("unchecked")
  private boolean ascend() {
    for (int at = 1; at < entries.size(); at++) {
      var key = (Comparable<Object>) entries.get(at).getKey();
      if (key.compareTo(entries.get(at - 1).getKey()) <= 0) {
        return false;
      }
    }
    return true;
  }

  /** As much of a sorted map as TreeMap's constructor reads. That takes linear time. */
  private final class Source extends TreeMap<Object, Object> {
    @Override
    public int size() {
      return entries.size();
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
      return new AbstractSet<>() {
        @Override
        public int size() {
          return entries.size();
        }

        @Override
        public Iterator<Map.Entry<Object, Object>> iterator() {
          return entries.iterator();
        }
      };
    }
  }
}
