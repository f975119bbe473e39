package dev.tactus.engine.generator;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.rng.Arc4Random;
import java.math.BigInteger;
import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractQueue;
import java.util.AbstractSequentialList;
import java.util.AbstractSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that codecs know without reading their fields. */
final class KnownTypes {

  private static final Map<Class<?>, Kind> SCALARS = new HashMap<>();

  private static final Map<Class<?>, Kind> TREE_COLLECTIONS = new HashMap<>();

  private static final Map<Class<?>, Kind> OTHER_COLLECTIONS = new HashMap<>();

  /** The JDK's classes whose fields, if they have any, are no part of an object's state. */
  private static final Set<Class<?>> BASES =
      Set.of(
          Object.class,
          Record.class,
          Number.class,
          AbstractCollection.class,
          AbstractList.class,
          AbstractSequentialList.class,
          AbstractQueue.class,
          AbstractSet.class,
          AbstractMap.class);

  static {
    put(SCALARS, Kind.BOOLEAN, boolean.class, Boolean.class);
    put(SCALARS, Kind.BYTE, byte.class, Byte.class);
    put(SCALARS, Kind.SHORT, short.class, Short.class);
    put(SCALARS, Kind.CHAR, char.class, Character.class);
    put(SCALARS, Kind.INT, int.class, Integer.class);
    put(SCALARS, Kind.LONG, long.class, Long.class);
    put(SCALARS, Kind.FLOAT, float.class, Float.class);
    put(SCALARS, Kind.DOUBLE, double.class, Double.class);
    put(SCALARS, Kind.STRING, String.class);
    put(SCALARS, Kind.PLAYER, PlayerId.class);
    put(SCALARS, Kind.RANDOM, Arc4Random.class);
    put(TREE_COLLECTIONS, Kind.LIST, List.class, ArrayList.class);
    put(TREE_COLLECTIONS, Kind.LIST, Queue.class, Deque.class, ArrayDeque.class);
    put(TREE_COLLECTIONS, Kind.SET, Set.class, LinkedHashSet.class, EnumSet.class);
    put(TREE_COLLECTIONS, Kind.SET, SortedSet.class, NavigableSet.class, TreeSet.class);
    put(TREE_COLLECTIONS, Kind.MAP, Map.class, LinkedHashMap.class, EnumMap.class);
    put(TREE_COLLECTIONS, Kind.MAP, SortedMap.class, NavigableMap.class, TreeMap.class);
    put(OTHER_COLLECTIONS, Kind.LIST, Collection.class, Iterable.class, LinkedList.class);
    put(OTHER_COLLECTIONS, Kind.LIST, Stack.class, PriorityQueue.class, Optional.class);
    put(OTHER_COLLECTIONS, Kind.LIST, OptionalInt.class, OptionalLong.class, OptionalDouble.class);
    put(OTHER_COLLECTIONS, Kind.LIST, BitSet.class, BigInteger.class);
  }

  private KnownTypes() {}

  private static void put(Map<Class<?>, Kind> table, Kind kind, Class<?>... types) {
    Stream.of(types).forEach(type -> table.put(type, kind));
  }

  static @Nullable Kind scalar(Class<?> type) {
    return SCALARS.get(type);
  }

  static Class<?> itemOfRaw(Class<?> container) {
    return switch (container.getSimpleName()) {
      case "BitSet", "OptionalLong" -> Long.class;
      case "BigInteger" -> Byte.class;
      case "OptionalInt" -> Integer.class;
      case "OptionalDouble" -> Double.class;
      default -> Object.class;
    };
  }

  /** Returns whether {@code type} is a list, a set or a map to a codec, or else null. */
  static @Nullable Kind collection(Class<?> type) {
    return TREE_COLLECTIONS.getOrDefault(type, OTHER_COLLECTIONS.get(type));
  }

  static boolean isTreeCollection(Class<?> type) {
    return TREE_COLLECTIONS.containsKey(type);
  }

  /** Returns whether a game's class may extend this one of the JDK's. */
  static boolean isBase(Class<?> type) {
    return BASES.contains(type);
  }
}
