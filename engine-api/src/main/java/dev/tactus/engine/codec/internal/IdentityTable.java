package dev.tactus.engine.codec.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers objects in the order added, and finds an object's number by its identity. */
@SuppressWarnings("ReferenceEquality")
public final class IdentityTable {
  /** Each holds an object's number plus one. Apart from the objects, to spare the collector. */
  private int[] slots;

  private @Nullable Object[] objects;
  private int size;

  public IdentityTable(int expected) {
    // At most a quarter full, so that a search seldom takes a second step.
    slots = new int[Integer.highestOneBit(expected + 1) * 8];
    objects = new Object[expected + 1];
  }

  public int size() {
    return size;
  }

  @SuppressWarnings("NullAway")
  public Object get(int index) {
    return objects[index];
  }

  /** Returns the number of {@code object}, or -1. */
  public int indexOf(Object object) {
    return size == 0 ? -1 : slots[slotOf(object)] - 1;
  }

  /** Returns the number that {@code object} has already, or adds it and returns -1. */
  public int addIfAbsent(Object object) {
    int slot = slotOf(object);
    int known = slots[slot];
    if (known == 0) {
      append(object);
      slots[slot] = size;
      if (size * 4 > slots.length) {
        grow();
      }
    }
    return known - 1;
  }

  /** Gives {@code object} the next number, by which alone it can be found. */
  public void append(Object object) {
    if (size == objects.length) {
      objects = Arrays.copyOf(objects, size * 2);
    }
    objects[size++] = object;
  }

  void clear() {
    if (size > 0) {
      // A large state must not leave each later walk of a small one a large table to clear.
      if (slots.length > 1024 && slots.length > 128 * size) {
        slots = new int[slots.length / 2];
      }
      Arrays.fill(slots, 0);
      Arrays.fill(objects, 0, size, null);
      size = 0;
    }
  }

  private int slotOf(Object object) {
    int[] table = slots;
    int mask = table.length - 1;
    int slot = spread(object) & mask;
    for (int known; (known = table[slot]) != 0 && objects[known - 1] != object; ) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static int spread(Object object) {
    int hash = System.identityHashCode(object) * 0x9E3779B1;
    return hash ^ hash >>> 15;
  }

  private void grow() {
    int[] old = slots;
    slots = new int[old.length * 4];
    for (int known : old) {
      if (known != 0) {
        slots[slotOf(get(known - 1))] = known;
      }
    }
  }
}
