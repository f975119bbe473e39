package dev.tactus.engine.generator;

import dev.tactus.engine.codec.internal.Visited;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;

/**
 * What differs from one type to the next in a template. A "key" is the first of a type's parts.
 *
 * <p>Templates are the tree form's code for all but structs and primitives. They never run: {@link
 * TemplateFiller} copies one for each type, and fills its holes. So the JIT sees each collection's
 * loop with its own item's code, as if it were written by hand.
 */
@SuppressWarnings("DoNotCallSuggester")
final class Hole {
  /** Whether an object of this type may be in two places. */
  static boolean shared;

  static boolean state;

  /** Whether the field's type leaves open if the order is that of keys or of insertion. */
  static boolean anyOrder;

  static boolean alwaysSorted;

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
