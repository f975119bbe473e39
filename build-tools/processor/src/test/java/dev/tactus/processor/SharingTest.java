package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.internal.GeneratedClasses;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A state of closed types is copied without a look for shared objects only if none can be. */
class SharingTest {
  private static final String GAME =
      """
      @State class A {
        static class U implements Cloneable {
          int[] bag = new int[1];
          U twin() { try { return (U) clone(); } catch (Exception e) { throw new Error(e); } }
        }
        static class V { int hp; }
        record R(V v) {}
        interface Maker { V make(); }
        static final V FIXED = new V();
        V one = new V();
        V two = new V();
        int[] row = new int[2];
        R pair = new R(new V());
        R other = new R(new V());
        List<V> list = new ArrayList<>();
        List<V> more = new ArrayList<>();
        final List<U> us = new ArrayList<>();
        final Deque<V> queue = new ArrayDeque<>();
        final Map<Integer, V> map = new LinkedHashMap<>();
        final Map<Integer, List<V>> groups = new LinkedHashMap<>();
        final V[] slots = new V[2];
        final int[][] grid = new int[2][2];
        A() { %s }
        List<V> all() { return list; }
        V spawn() { V v = new V(); more.add(v); return v; }
        static V make() { return new V(); }
        static void put(List<V> to, V v) { to.add(v); }
        void both(V a, V b) { one = a; two = b; }
        static <T> void repeat(List<T> items) { items.add(items.get(0)); }
      }
      """;

  @TempDir Path output;

  private StateCodec<Object> codec(String statements) throws Exception {
    // Only the case that needs it, since clone shares whatever a class holds.
    String game = statements.contains("twin") ? GAME : GAME.replace("implements Cloneable", "");
    assertThat(Sources.compile(output, game.formatted(statements))).isEmpty();
    return (StateCodec<Object>) Sources.codec(output);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "one = two;",
        "one = two = new V();",
        "one = FIXED;",
        "V v = new V(); for (int i = 0; i < 2; i++) list.add(v);",
        "V kept = null; for (int i = 0; i < 2; i++) { V v = new V(); if (i == 0) kept = v; list.add(kept); }",
        "V v = new V(); both(v, v);",
        "one = spawn();",
        "all().add(one);",
        "put(list, one);",
        "list.add(new V()); repeat(list);",
        "list.addAll(Collections.nCopies(2, new V()));",
        "list.add(new V()); more = new ArrayList<>(list);",
        "list.add(new V()); more = List.copyOf(list);",
        "more = list;",
        "var made = new ArrayList<V>(); made.add(one); list = made;",
        "List.of(one).forEach(list::add);",
        "List<V> same = list; Runnable r = () -> same.add(one); r.run();",
        "list.add(new V()); list.replaceAll(v -> one);",
        "list.add(new V()); var it = list.listIterator(); it.next(); it.set(one);",
        "Collections.addAll(list, one);",
        "Arrays.fill(slots, new V());",
        "slots[0] = one;",
        "Arrays.fill(grid, row);",
        "grid[0] = grid[1];",
        "queue.push(one);",
        "map.computeIfAbsent(1, k -> one);",
        "map.put(1, new V()); map.entrySet().forEach(e -> e.setValue(one));",
        "map.put(1, new V()); for (var e : map.entrySet()) e.setValue(one);",
        "groups.computeIfAbsent(1, k -> new ArrayList<>()).add(one);",
        "groups.put(1, new ArrayList<>()); groups.values().forEach(g -> g.add(one));",
        "groups.put(1, new ArrayList<>()); for (var g : groups.values()) g.add(one);",
        "groups.put(1, list);",
        "other = pair;",
        "other = new R(one);",
        "us.add(new U()); us.add(us.get(0).twin());",
        "Maker m = () -> one; two = m.make();",
        "Object[] box = {list}; @SuppressWarnings(\"unchecked\") var l = (List<V>) box[0]; l.add(one);",
      })
  void howeverAnObjectComesToBeSharedACopyKeepsItSo(String statements) throws Exception {
    StateCodec<Object> codec = codec(statements);
    Object state = codec.create();
    Object copy = codec.copyInto(state, codec.create());

    codec.checkTree(state);
    assertThat(codec.schema().toJson(codec.toBytes(copy)).toString())
        .containsAnyOf("$ref", "$constant");
    assertThat(codec.diff(state, copy, 1)).isEmpty();
  }

  @Test
  void storesOfNewObjectsCostNoLookUps() throws Exception {
    StateCodec<Object> codec =
        codec(
            """
            for (int i = 0; i < 3; i++) { V v = make(); v.hp = i; put(all(), v); }
            V v = new V();
            if (v.hp > 0) one = v; else two = v;
            spawn().hp++;
            list.removeIf(it -> it.hp == 1);
            list.sort(Comparator.comparing(it -> it.hp));
            map.computeIfAbsent(1, k -> new V()).hp++;
            groups.computeIfAbsent(1, k -> new ArrayList<>()).add(new V());
            for (var e : groups.entrySet()) e.getValue().add(make());
            slots[0] = new V();
            pair = new R(make());
            List<V> nearby = new ArrayList<>(list);
            nearby.add(one);
            """);

    assertThat(GeneratedClasses.of(codec.type(), true).looksForSharing()).isFalse();
  }
}
