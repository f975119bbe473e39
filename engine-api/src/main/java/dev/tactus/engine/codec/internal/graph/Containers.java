package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.Lists;
import dev.tactus.engine.codec.internal.Maps;
import dev.tactus.engine.codec.internal.Sets;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * The containers that a state may hold. Generated code calls the method for each that one of its
 * fields admits, so that a browser module has no other.
 */
@SuppressWarnings({"unchecked", "rawtypes", "JdkObsolete", "NullAway"})
public final class Containers {
  static final String ARRAY_LIST = "ArrayList";
  static final String FROZEN_LIST = "List";

  private Containers() {}

  /** Marks the class that a method adds. */
  @Retention(RetentionPolicy.RUNTIME)
  public @interface Adds {
    Class<?> value();
  }

  private static void mutable(TypeCatalog to, String name, Function<Object[], Object> make) {
    to.addContainer(
        new Container(name, Container.Needs.NOTHING, make), make.apply(new Object[0]).getClass());
  }

  private static void sorted(TypeCatalog to, String name, Function<Comparator, Object> make) {
    mutable(to, name, parts -> make.apply(null));
    to.addContainer(
        new Container(
            name + GraphFormat.WITH_COMPARATOR,
            Container.Needs.COMPARATOR,
            parts -> make.apply((Comparator) Objects.requireNonNull(parts[0]))));
  }

  private static void value(
      TypeCatalog to,
      String name,
      Class<?> type,
      Function<Object[], Object> make,
      Function<Object, Object[]> parts) {
    to.addContainer(new Container(name, Container.Needs.EVERYTHING, make, parts), type);
  }

  @Adds(ArrayList.class)
  public static void arrayList(TypeCatalog to) {
    mutable(to, ARRAY_LIST, parts -> new ArrayList<>(parts.length));
  }

  @Adds(AbstractList.class)
  public static void fixedLists(TypeCatalog to) {
    to.addContainer(
        new Container(FROZEN_LIST, Container.Needs.EVERYTHING, Lists::freeze),
        List.of().getClass(),
        List.of(0).getClass(),
        List.of(0, 0).getClass(),
        List.of(0, 0, 0).getClass(),
        Lists.freeze(new Object[1]).getClass(),
        Collections.emptyList().getClass());
    to.addContainer(
        new Container(
            "FixedList", Container.Needs.NOTHING, parts -> Arrays.asList(new Object[parts.length])),
        Arrays.asList().getClass(),
        Collections.singletonList(0).getClass());
  }

  @Adds(ArrayDeque.class)
  public static void arrayDeque(TypeCatalog to) {
    mutable(to, "ArrayDeque", parts -> new ArrayDeque<>(parts.length));
  }

  @Adds(LinkedList.class)
  public static void linkedList(TypeCatalog to) {
    mutable(to, "LinkedList", parts -> new LinkedList<>());
  }

  @Adds(Stack.class)
  public static void stack(TypeCatalog to) {
    mutable(to, "Stack", parts -> new Stack<>());
  }

  @Adds(PriorityQueue.class)
  public static void priorityQueue(TypeCatalog to) {
    sorted(to, "PriorityQueue", order -> new PriorityQueue<>(11, order));
  }

  @Adds(LinkedHashSet.class)
  public static void linkedHashSet(TypeCatalog to) {
    mutable(to, "LinkedHashSet", parts -> Sets.linked(parts.length));
    to.addContainer(
        new Container("EmptySet", Container.Needs.EVERYTHING, parts -> none(parts, Set.of())),
        Set.of().getClass(),
        Set.of(0).getClass(),
        Collections.emptySet().getClass(),
        Collections.singleton(0).getClass());
  }

  @Adds(TreeSet.class)
  public static void treeSet(TypeCatalog to) {
    sorted(to, "TreeSet", order -> new TreeSet<>(order));
  }

  @Adds(LinkedHashMap.class)
  public static void linkedHashMap(TypeCatalog to) {
    mutable(to, "LinkedHashMap", parts -> Maps.linked(parts.length / 2));
    to.addContainer(
        new Container("EmptyMap", Container.Needs.EVERYTHING, parts -> none(parts, Map.of())),
        Map.of().getClass(),
        Map.of(0, 0).getClass(),
        Collections.emptyMap().getClass(),
        Collections.singletonMap(0, 0).getClass());
  }

  @Adds(TreeMap.class)
  public static void treeMap(TypeCatalog to) {
    sorted(to, "TreeMap", order -> new TreeMap<>(order));
  }

  @Adds(EnumSet.class)
  public static void enumSet(TypeCatalog to) {
    to.forEachEnum(
        (name, type) ->
            to.addContainer(
                new Container(
                    "EnumSet:" + name,
                    Container.Needs.NOTHING,
                    parts -> EnumSet.noneOf((Class) type))));
  }

  @Adds(EnumMap.class)
  public static void enumMap(TypeCatalog to) {
    to.forEachEnum(
        (name, type) ->
            to.addContainer(
                new Container(
                    "EnumMap:" + name, Container.Needs.NOTHING, parts -> new EnumMap(type))));
  }

  @Adds(BitSet.class)
  public static void bitSet(TypeCatalog to) {
    Function<Object[], Object> make =
        parts -> {
          long[] words = new long[parts.length];
          for (int at = 0; at < words.length; at++) {
            words[at] = (Long) parts[at];
          }
          return BitSet.valueOf(words);
        };
    Function<Object, Object[]> parts =
        bits -> {
          long[] words = ((BitSet) bits).toLongArray();
          var boxes = new Object[words.length];
          for (int at = 0; at < words.length; at++) {
            boxes[at] = words[at];
          }
          return boxes;
        };
    to.addContainer(new Container("BitSet", Container.Needs.NOTHING, make, parts), BitSet.class);
  }

  @Adds(Optional.class)
  public static void optional(TypeCatalog to) {
    value(
        to,
        "Optional",
        Optional.class,
        parts -> parts.length == 1 ? Optional.of(parts[0]) : none(parts, Optional.empty()),
        held -> ((Optional<?>) held).map(item -> new Object[] {item}).orElse(new Object[0]));
  }

  @Adds(OptionalInt.class)
  public static void optionalInt(TypeCatalog to) {
    value(
        to,
        "OptionalInt",
        OptionalInt.class,
        parts ->
            parts.length == 1
                ? OptionalInt.of((Integer) parts[0])
                : none(parts, OptionalInt.empty()),
        held ->
            held instanceof OptionalInt it && it.isPresent()
                ? new Object[] {it.getAsInt()}
                : new Object[0]);
  }

  @Adds(OptionalLong.class)
  public static void optionalLong(TypeCatalog to) {
    value(
        to,
        "OptionalLong",
        OptionalLong.class,
        parts ->
            parts.length == 1
                ? OptionalLong.of((Long) parts[0])
                : none(parts, OptionalLong.empty()),
        held ->
            held instanceof OptionalLong it && it.isPresent()
                ? new Object[] {it.getAsLong()}
                : new Object[0]);
  }

  @Adds(OptionalDouble.class)
  public static void optionalDouble(TypeCatalog to) {
    value(
        to,
        "OptionalDouble",
        OptionalDouble.class,
        parts ->
            parts.length == 1
                ? OptionalDouble.of((Double) parts[0])
                : none(parts, OptionalDouble.empty()),
        held ->
            held instanceof OptionalDouble it && it.isPresent()
                ? new Object[] {it.getAsDouble()}
                : new Object[0]);
  }

  @Adds(BigInteger.class)
  public static void bigInteger(TypeCatalog to) {
    value(
        to,
        "BigInteger",
        BigInteger.class,
        parts -> {
          byte[] bytes = new byte[parts.length];
          for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (Byte) parts[at];
          }
          return new BigInteger(bytes);
        },
        number -> {
          byte[] bytes = ((BigInteger) number).toByteArray();
          var boxes = new Object[bytes.length];
          for (int at = 0; at < bytes.length; at++) {
            boxes[at] = bytes[at];
          }
          return boxes;
        });
  }

  private static Object none(Object[] parts, Object empty) {
    if (parts.length > 0) {
      throw new MalformedData("A container has more items than it can hold");
    }
    return empty;
  }
}
