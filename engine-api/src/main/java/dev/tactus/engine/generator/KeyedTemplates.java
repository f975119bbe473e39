package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.ItemStack;
import dev.tactus.engine.codec.internal.Maps;
import dev.tactus.engine.codec.internal.Sets;
import dev.tactus.engine.codec.internal.SortedEntries;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.Visited;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The templates for sets and maps. See {@link Hole}. */
@SuppressWarnings({"unchecked", "NullAway", "ReferenceEquality", "UnusedVariable"})
final class KeyedTemplates {
  private KeyedTemplates() {}

  static void writeSet(ByteWriter out, Object value, String at, int depth, Visited visited) {
    boolean sorted = Sets.sorted(value, at);
    var set = (Set<?>) value;
    if (Hole.shared && (!set.isEmpty() || Sets.reusable(set, sorted))) {
      visited.once(set);
    }
    out.writeFlaggedLength(set.size(), sorted);
    for (Object item : set) {
      Hole.write(out, item, at, depth, visited);
    }
  }

  static Object readSet(ByteReader in, String at, int depth) {
    boolean sorted = Hole.anyOrder && in.peekFlag();
    int length = in.readFlaggedLength();
    var set = (Set<Object>) (Hole.anyOrder && sorted ? new TreeSet<>() : Hole.make(length));
    for (int index = 0; index < length; index++) {
      set.add(Hole.read(in, at, depth));
    }
    Maps.distinct(set.size(), length, at);
    return set;
  }

  static int hashSet(Object value, String at, int depth, Visited visited) {
    boolean sorted = Sets.sorted(value, at);
    var set = (Set<?>) value;
    if (Hole.shared && (!set.isEmpty() || Sets.reusable(set, sorted))) {
      visited.once(set);
    }
    int hash = set.size() << 1 | (sorted ? 1 : 0);
    for (Object item : set) {
      hash = Values.mix(hash, Hole.hash(item, at, depth, visited));
    }
    return hash;
  }

  static Object copySet(Object value, Object into, String at, int depth, Visited visited) {
    boolean sorted = Sets.sorted(value, at);
    var set = (Set<Object>) value;
    if (Hole.shared) {
      if (set.isEmpty() && !Sets.reusable(set, sorted)) {
        return set;
      }
      visited.once(set);
      into = visited.ifUnused(into);
    }
    if (!Sets.reusable(into, sorted)) {
      into = Hole.anyOrder && sorted ? new TreeSet<>() : Hole.make(set.size());
    }
    Sets.copy(set, (Set<Object>) into);
    return into;
  }

  static void writeMap(ByteWriter out, Object value, String at, int depth, Visited visited) {
    boolean sorted = Maps.sorted(value, at);
    var map = (Map<?, ?>) value;
    if (Hole.shared && (!map.isEmpty() || Maps.reusable(map, sorted))) {
      visited.once(map);
    }
    out.writeFlaggedLength(map.size(), sorted);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Hole.writeKey(out, entry.getKey(), at, depth, visited);
      Hole.write(out, entry.getValue(), at, depth, visited);
    }
  }

  static Object readMap(ByteReader in, String at, int depth) {
    boolean sorted = Hole.anyOrder && in.peekFlag();
    int length = in.readFlaggedLength();
    if (Hole.alwaysSorted || (Hole.anyOrder && sorted)) {
      var entries = new SortedEntries(length);
      for (int index = 0; index < length; index++) {
        entries.add(Hole.readKey(in, at, depth), Hole.read(in, at, depth));
      }
      return entries.toTreeMap(at);
    }
    var map = (Map<Object, Object>) Hole.make(length);
    for (int index = 0; index < length; index++) {
      map.put(Hole.readKey(in, at, depth), Hole.read(in, at, depth));
    }
    Maps.distinct(map.size(), length, at);
    return map;
  }

  static int hashMap(Object value, String at, int depth, Visited visited) {
    boolean sorted = Maps.sorted(value, at);
    var map = (Map<?, ?>) value;
    if (Hole.shared && (!map.isEmpty() || Maps.reusable(map, sorted))) {
      visited.once(map);
    }
    int hash = map.size() << 1 | (sorted ? 1 : 0);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      hash = Values.mix(hash, Hole.hashKey(entry.getKey(), at, depth, visited));
      hash = Values.mix(hash, Hole.hash(entry.getValue(), at, depth, visited));
    }
    return hash;
  }

  /** Keeps the entries that are in order. */
  static Object copyMap(Object value, Object into, String at, int depth, Visited visited) {
    boolean sorted = Maps.sorted(value, at);
    var map = (Map<Object, Object>) value;
    if (Hole.shared) {
      if (map.isEmpty() && !Maps.reusable(map, sorted)) {
        return map;
      }
      visited.once(map);
      into = visited.ifUnused(into);
    }
    if (!Maps.reusable(into, sorted)) {
      into = Hole.anyOrder && sorted ? new TreeMap<>() : Hole.make(map.size());
    }
    var copies = (Map<Object, Object>) into;
    // An EnumMap allocates an entry for each step of an iteration.
    if (Hole.enumKeys && sorted) {
      for (Object key : Hole.constants()) {
        if (map.containsKey(key)) {
          copies.put(key, Hole.copy(map.get(key), copies.get(key), at, depth, visited));
        } else {
          copies.remove(key);
        }
      }
      return copies;
    }
    // Iterators are quicker, but a small map must not allocate even before the JIT removes them.
    if (map.size() > ItemStack.SMALL) {
      Iterator<Map.Entry<Object, Object>> olds = copies.entrySet().iterator();
      for (Map.Entry<Object, Object> entry : map.entrySet()) {
        Map.Entry<Object, Object> old = null;
        while (old == null && olds.hasNext()) {
          old = olds.next();
          if (old.getKey() != entry.getKey()) {
            olds.remove();
            old = null;
          }
        }
        Object held = old == null ? null : old.getValue();
        Object copy = Hole.copy(entry.getValue(), held, at, depth, visited);
        if (old == null) {
          copies.put(entry.getKey(), copy);
        } else if (copy != held) {
          old.setValue(copy);
        }
      }
      while (olds.hasNext()) {
        olds.next();
        olds.remove();
      }
      return copies;
    }
    ItemStack stack = ItemStack.get();
    int start = stack.size();
    try {
      int end = stack.push(map);
      int oldEnd = stack.push(copies);
      int old = end;
      for (int index = start; index < end; index += 2, old += 2) {
        Object key = stack.at(index);
        // By identity: copies share their keys, and a key's own equals may skip a field.
        for (; old < oldEnd && key != stack.at(old); old += 2) {
          copies.remove(stack.at(old));
        }
        Object held = old < oldEnd ? stack.at(old + 1) : null;
        Object copy = Hole.copy(stack.at(index + 1), held, at, depth, visited);
        if (copy != held || old >= oldEnd) {
          copies.put(key, copy);
        }
      }
      for (; old < oldEnd; old += 2) {
        copies.remove(stack.at(old));
      }
      return copies;
    } finally {
      stack.popTo(start);
    }
  }
}
