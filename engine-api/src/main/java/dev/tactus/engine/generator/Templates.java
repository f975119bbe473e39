package dev.tactus.engine.generator;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.internal.ItemStack;
import dev.tactus.engine.codec.internal.Lists;
import dev.tactus.engine.codec.internal.Maps;
import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.internal.Sets;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.Visited;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The tree form's code for all but structs and primitives. It never runs here: {@link TreeMethods}
 * copies a method for each type, and fills the {@link Hole}s. So the JIT sees each collection's
 * loop with its own item's code, as if it were written by hand.
 */
@SuppressWarnings({
  "unchecked",
  "NullAway",
  "ReferenceEquality",
  "UnusedVariable",
  "EnumOrdinal",
  "DoNotCallSuggester"
})
final class Templates {
  /** What differs from one type to the next. A "key" is the first of a type's parts. */
  static final class Hole {
    /** Whether an object of this type may be in two places. */
    static boolean shared;

    static boolean state;

    /** Whether the field's type leaves open if the order is that of keys or of insertion. */
    static boolean anyOrder;

    static boolean enumKeys;

    /** Whether copies of a state share the items. */
    static boolean immutableItems;

    /** Whether this is a {@code List} of values that are never null. */
    static boolean listOfValues;

    /** Whether a list's flag says that it cannot change, and whether it never can once read. */
    static boolean flagsFrozen;

    static boolean freezes;

    static native void write(ByteWriter out, Object item, String at, int depth, Visited visited);

    static native void writeKey(ByteWriter out, Object key, String at, int depth, Visited visited);

    static native Object read(ByteReader in, String at, int depth);

    static native Object readKey(ByteReader in, String at, int depth);

    static native int hash(Object item, String at, int depth, Visited visited);

    static native int hashKey(Object key, String at, int depth, Visited visited);

    static native Object copy(Object item, Object into, String at, int depth, Visited visited);

    /** Returns an array of this length, or an empty set or map with room for so many. */
    static native Object make(int length);

    static native Class<?> type();

    /** Returns the constants of this enum, or of the key's. */
    static native Object[] constants();

    /** For an array of primitives: its length, and the hash of one item. */
    static native int length(Object array);

    static native int hashAt(Object array, int index);

    private Hole() {}
  }

  private Templates() {}

  static void writeString(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeString((String) Values.present(value, at));
  }

  static Object readString(ByteReader in, String at, int depth) {
    return in.readString();
  }

  static int hashString(Object value, String at, int depth, Visited visited) {
    return ((String) Values.present(value, at)).hashCode();
  }

  static void writePlayer(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeInt(((PlayerId) Values.present(value, at)).value());
  }

  static Object readPlayer(ByteReader in, String at, int depth) {
    return new PlayerId(in.readInt());
  }

  static int hashPlayer(Object value, String at, int depth, Visited visited) {
    return ((PlayerId) Values.present(value, at)).value();
  }

  static void writeEnum(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeUnsigned(((Enum<?>) Values.present(value, at)).ordinal());
  }

  static Object readEnum(ByteReader in, String at, int depth) {
    return Hole.constants()[in.readIndex(Hole.constants().length)];
  }

  static int hashEnum(Object value, String at, int depth, Visited visited) {
    return ((Enum<?>) Values.present(value, at)).ordinal();
  }

  static void writeRandom(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeAll(((Arc4Random) Values.present(value, at)).save());
    if (Hole.shared) {
      visited.once(value);
    }
  }

  static Object readRandom(ByteReader in, String at, int depth) {
    return Values.readRandom(in);
  }

  static int hashRandom(Object value, String at, int depth, Visited visited) {
    var random = (Arc4Random) Values.present(value, at);
    if (Hole.shared) {
      visited.once(value);
    }
    return random.hashCode();
  }

  static Object copyRandom(Object value, Object into, String at, int depth, Visited visited) {
    var random = (Arc4Random) Values.present(value, at);
    if (Hole.shared) {
      visited.once(value);
      into = visited.ifUnused(into);
    }
    if (into == null) {
      return new Arc4Random(random);
    }
    ((Arc4Random) into).copyFrom(random);
    return into;
  }

  static void writeNullable(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeBoolean(value != null);
    if (value != null) {
      Hole.write(out, value, at, depth, visited);
    }
  }

  static Object readNullable(ByteReader in, String at, int depth) {
    return in.readBoolean() ? Hole.read(in, at, depth) : null;
  }

  static int hashNullable(Object value, String at, int depth, Visited visited) {
    return value == null ? 0x5BD1E995 : Hole.hash(value, at, depth, visited);
  }

  static Object copyNullable(Object value, Object into, String at, int depth, Visited visited) {
    return value == null ? null : Hole.copy(value, into, at, depth, visited);
  }

  static void writePrimitives(ByteWriter out, Object value, String at, int depth, Visited visited) {
    int length = Hole.length(Values.present(value, at));
    if (Hole.shared && length > 0) {
      visited.once(value);
    }
    out.writeUnsigned(length);
    PrimitiveArrays.write(out, value);
  }

  static Object readPrimitives(ByteReader in, String at, int depth) {
    return PrimitiveArrays.read(in, Hole.make(in.readLength()));
  }

  static int hashPrimitives(Object value, String at, int depth, Visited visited) {
    int length = Hole.length(Values.present(value, at));
    if (Hole.shared && length > 0) {
      visited.once(value);
    }
    int hash = length;
    for (int index = 0; index < length; index++) {
      hash = Values.mix(hash, Hole.hashAt(value, index));
    }
    return hash;
  }

  static Object copyPrimitives(Object value, Object into, String at, int depth, Visited visited) {
    int length = Hole.length(Values.present(value, at));
    if (Hole.shared && length > 0) {
      visited.once(value);
      into = visited.ifUnused(into);
    }
    Object copy = into != null && Hole.length(into) == length ? into : Hole.make(length);
    System.arraycopy(value, 0, copy, 0, length);
    return copy;
  }

  static void writeArray(ByteWriter out, Object value, String at, int depth, Visited visited) {
    Object[] items = Values.array(value, Hole.type(), at);
    if (Hole.shared && items.length > 0) {
      visited.once(value);
    }
    out.writeUnsigned(items.length);
    for (Object item : items) {
      Hole.write(out, item, at, depth, visited);
    }
  }

  static Object readArray(ByteReader in, String at, int depth) {
    var items = (Object[]) Hole.make(in.readLength());
    for (int index = 0; index < items.length; index++) {
      items[index] = Hole.read(in, at, depth);
    }
    return items;
  }

  static int hashArray(Object value, String at, int depth, Visited visited) {
    Object[] items = Values.array(value, Hole.type(), at);
    if (Hole.shared && items.length > 0) {
      visited.once(value);
    }
    int hash = items.length;
    for (Object item : items) {
      hash = Values.mix(hash, Hole.hash(item, at, depth, visited));
    }
    return hash;
  }

  static Object copyArray(Object value, Object into, String at, int depth, Visited visited) {
    Object[] items = Values.array(value, Hole.type(), at);
    if (Hole.shared && items.length > 0) {
      visited.once(value);
      into = visited.ifUnused(into);
    }
    boolean fits =
        into != null && into.getClass() == Hole.type() && ((Object[]) into).length == items.length;
    var copies = (Object[]) (fits ? into : Hole.make(items.length));
    if (Hole.immutableItems) {
      System.arraycopy(items, 0, copies, 0, items.length);
    } else {
      for (int index = 0; index < items.length; index++) {
        Object copy = Hole.copy(items[index], copies[index], at, depth, visited);
        if (copy != copies[index]) {
          copies[index] = copy;
        }
      }
    }
    return copies;
  }

  static void writeList(ByteWriter out, Object value, String at, int depth, Visited visited) {
    List<?> list = Lists.check(value, at);
    boolean frozen = Hole.flagsFrozen && Lists.frozen(list);
    if (Hole.shared) {
      // Read back as an ArrayList it would gain an identity, which rules that share it can tell.
      frozen = Lists.isValue(list);
      if (!frozen) {
        visited.once(list);
      }
    }
    int length = list.size();
    out.writeFlaggedLength(length, frozen);
    for (int index = 0; index < length; index++) {
      Hole.write(out, list.get(index), at, depth, visited);
    }
  }

  static Object readList(ByteReader in, String at, int depth) {
    boolean frozen = Hole.freezes || (Hole.state && Hole.type() == List.class && in.peekFlag());
    int length = in.readFlaggedLength();
    var list = new ArrayList<>(length);
    for (int index = 0; index < length; index++) {
      list.add(Hole.read(in, at, depth));
    }
    return frozen ? Lists.freeze(list.toArray()) : list;
  }

  static int hashList(Object value, String at, int depth, Visited visited) {
    List<?> list = Lists.check(value, at);
    if (Hole.shared && !Lists.isValue(list)) {
      visited.once(list);
    }
    int length = list.size();
    int hash = length;
    for (int index = 0; index < length; index++) {
      hash = Values.mix(hash, Hole.hash(list.get(index), at, depth, visited));
    }
    return hash;
  }

  static Object copyList(Object value, Object into, String at, int depth, Visited visited) {
    List<?> list = Lists.check(value, at);
    if (Hole.listOfValues && Lists.frozen(list)) {
      return list;
    }
    boolean frozen = Hole.shared && Lists.isValue(list);
    if (Hole.shared) {
      if (!frozen) {
        visited.once(list);
      }
      into = frozen ? null : visited.ifUnused(into);
    }
    int length = list.size();
    ArrayList<Object> copies = Lists.reuse(into, length);
    int kept = copies.size();
    for (int index = 0; index < kept; index++) {
      Object old = copies.get(index);
      Object copy = Hole.copy(list.get(index), old, at, depth, visited);
      if (copy != old) {
        copies.set(index, copy);
      }
    }
    for (int index = kept; index < length; index++) {
      copies.add(Hole.copy(list.get(index), null, at, depth, visited));
    }
    return Hole.shared && frozen ? Lists.freeze(copies.toArray()) : copies;
  }

  static void writeDeque(ByteWriter out, Object value, String at, int depth, Visited visited) {
    ArrayDeque<?> deque = Lists.deque(value, at);
    if (Hole.shared) {
      visited.once(deque);
    }
    out.writeFlaggedLength(deque.size(), false);
    for (Object item : deque) {
      Hole.write(out, item, at, depth, visited);
    }
  }

  static Object readDeque(ByteReader in, String at, int depth) {
    int length = in.readFlaggedLength();
    var deque = new ArrayDeque<>(length);
    for (int index = 0; index < length; index++) {
      deque.addLast(Hole.read(in, at, depth));
    }
    return deque;
  }

  static int hashDeque(Object value, String at, int depth, Visited visited) {
    ArrayDeque<?> deque = Lists.deque(value, at);
    if (Hole.shared) {
      visited.once(deque);
    }
    int hash = deque.size();
    for (Object item : deque) {
      hash = Values.mix(hash, Hole.hash(item, at, depth, visited));
    }
    return hash;
  }

  static Object copyDeque(Object value, Object into, String at, int depth, Visited visited) {
    ArrayDeque<?> deque = Lists.deque(value, at);
    if (Hole.shared) {
      visited.once(deque);
      into = visited.ifUnused(into);
    }
    var copies =
        into != null && into.getClass() == ArrayDeque.class
            ? (ArrayDeque<Object>) into
            : new ArrayDeque<>();
    ItemStack stack = ItemStack.get();
    int start = stack.size();
    try {
      int end = stack.push(deque);
      int spare = Hole.immutableItems ? end : stack.push(copies);
      copies.clear();
      for (int index = start, old = end; index < end; index++, old++) {
        Object target = !Hole.immutableItems && old < spare ? stack.at(old) : null;
        copies.addLast(Hole.copy(stack.at(index), target, at, depth, visited));
      }
      return copies;
    } finally {
      stack.popTo(start);
    }
  }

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
    var map = (Map<Object, Object>) (Hole.anyOrder && sorted ? new TreeMap<>() : Hole.make(length));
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
