package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.ItemStack;
import dev.tactus.engine.codec.internal.Lists;
import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.Visited;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** The templates for arrays, lists and deques. See {@link Hole}. */
@SuppressWarnings({"unchecked", "NullAway", "ReferenceEquality", "UnusedVariable"})
final class SequenceTemplates {
  private SequenceTemplates() {}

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
}
