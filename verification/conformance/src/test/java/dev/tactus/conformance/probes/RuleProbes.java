package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Samples;
import dev.tactus.conformance.suite.Samples.Suit;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Things that games do with the JDK, within its contracts and against them. */
@SuppressWarnings({"ModifyingCollectionWithItself", "ModifyCollectionInEnhancedForLoop"})
final class RuleProbes {
  private RuleProbes() {}

  private record Tile(int column, int row) {}

  private static final class Node {
    int cost;

    Node(int cost) {
      this.cost = cost;
    }

    @Override
    public String toString() {
      return "node " + cost;
    }
  }

  static void addTo(Probes probes) {
    sound(probes);
    misuse(probes);
  }

  private static void sound(Probes probes) {
    probes.add(in -> in.list().stream().flatMap(it -> Stream.of(it, it + 1)).distinct().toList());
    probes.add(in -> Stream.concat(in.list().stream(), in.list().stream()).distinct().count());
    probes.add(in -> in.list().stream().distinct().skip(2).toList());
    probes.add(in -> IntStream.rangeClosed(in.i(), Integer.MAX_VALUE).limit(3).toArray());
    probes.add(in -> countDown(new TreeMap<>(in.map())));
    probes.on(Samples::list).run((list, in) -> list.addAll(list));
    probes.on(Samples::list).run((list, in) -> list.addAll(list.subList(0, list.size() / 2)));
    probes.add(in -> floodFill(in.below(9)));
    probes.add(in -> Map.of(Suit.CLUBS, 1, Suit.HEARTS, 4).getOrDefault(in.suit(), 0));
    probes.add(in -> Set.of("a", "b", "").contains(in.text()));
    probes.add(in -> in.list().stream().collect(Collectors.groupingBy(it -> it % 3)).get(1));
    probes.add(in -> Map.of(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8).get(in.item()));
    probes.add(in -> Map.of(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9).get(in.item()));
    probes.add(
        in -> Map.of(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 0).get(in.item()));
    probes.add(in -> Map.of(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6).get(in.item()));
    probes.add(in -> Map.of(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7).get(in.item()));
    probes.add(in -> Set.of(0, 1, 2, 3, 4, 5, 6).contains(in.item()));
    probes.add(in -> Set.of(0, 1, 2, 3, 4, 5, 6, 7).contains(in.item()));
    probes.add(in -> Set.of(0, 1, 2, 3, 4, 5, 6, 7, 8).contains(in.item()));
    probes.add(in -> Set.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9).contains(in.item()));
    probes.add(
        in -> groups(Pattern.compile("(?<letters>[ab]+)(\\d)?").matcher(in.text()), in.below(4)));
    probes.add(in -> Arrays.copyOf(in.list().toArray(), in.small(), Integer[].class));
    probes.add(in -> collidingKeys(in.list()));
    probes.add(in -> byIdentity(nodes(in), in.small()));
    probes.add(in -> drained(nodes(in), 0));
    probes.add(in -> BigInteger.valueOf(in.i()).pow(25).mod(BigInteger.valueOf(9973)).intValue());
    probes.add(in -> new Random(in.l()).nextInt(1 + in.length()));
    probes.add(in -> all((in.text() + "\n#.#\r\n").lines().toList(), in.text().split("\n", -1)));
  }

  private static void misuse(Probes probes) {
    Comparator<Integer> nearlyEqual = (a, b) -> Math.abs(a - b) < 3 ? 0 : a.compareTo(b);
    probes.on(Samples::list).run((list, in) -> list.sort(nearlyEqual));
    probes.on(Samples::list).run((list, in) -> list.sort((a, b) -> a < b ? -1 : 1));
    probes.on(Samples::list).run((list, in) -> list.removeIf(it -> list.contains(it + 1)));
    probes.on(Samples::list).run((list, in) -> removeInLoop(list, in.item()));
    probes.add(in -> all(in.list().stream().map(in::note).limit(2).count(), in.log()));
    probes.add(in -> all(in.list().stream().peek(in::note).sorted().findFirst(), in.log()));
    probes.add(in -> changedKeys(nodes(in)));
    probes.add(in -> drained(nodes(in), in.small()));
  }

  private static Object countDown(Map<Integer, Integer> turnsLeft) {
    for (Integer key : turnsLeft.keySet()) {
      turnsLeft.put(key, turnsLeft.get(key) - 1);
      turnsLeft.merge(key, 2, Integer::sum);
    }
    return turnsLeft;
  }

  private static Object groups(Matcher matcher, int group) {
    return matcher.find()
        ? all(
            matcher.group(group),
            matcher.start(group),
            matcher.end(group),
            matcher.group("letters"))
        : null;
  }

  private static Object floodFill(int reach) {
    var seen = new HashSet<Tile>();
    var order = new ArrayList<Tile>();
    var open = new ArrayDeque<>(List.of(new Tile(0, 0)));
    for (Tile tile = open.poll(); tile != null; tile = open.poll()) {
      if (tile.column + tile.row <= reach && seen.add(tile)) {
        order.add(tile);
        open.add(new Tile(tile.column + 1, tile.row));
        open.add(new Tile(tile.column, tile.row + 1));
      }
    }
    return order;
  }

  // So many in one bucket turn it into a tree.
  private static Object collidingKeys(List<Integer> items) {
    var counts = new HashMap<Long, Integer>();
    items.forEach(item -> counts.merge(item * 0x100000001L, 1, Integer::sum));
    return items.stream().map(item -> counts.remove(item * 0x100000001L)).toList();
  }

  private static Object byIdentity(List<Node> nodes, int sought) {
    var places = new IdentityHashMap<Node, Integer>();
    nodes.forEach(node -> places.put(node, places.size()));
    return all(places.get(nodes.get(sought)), places.containsKey(new Node(0)));
  }

  private static Object drained(List<Node> nodes, int changeWhileQueued) {
    var heap = new PriorityQueue<Node>(Comparator.comparingInt(node -> node.cost / 2));
    heap.addAll(nodes);
    nodes.get(0).cost += changeWhileQueued;
    return Stream.generate(heap::poll).limit(nodes.size()).toList();
  }

  private static Object changedKeys(List<Node> nodes) {
    var open = new TreeSet<Node>(Comparator.comparingInt(node -> node.cost));
    open.addAll(nodes);
    for (Node node : nodes) {
      node.cost /= 2;
      open.remove(node);
      open.add(node);
    }
    return Stream.generate(open::pollFirst).limit(open.size()).toList();
  }

  private static void removeInLoop(List<Integer> list, Integer unwanted) {
    for (Integer item : list) {
      if (item.equals(unwanted)) {
        list.remove(item);
      }
    }
  }

  private static List<Node> nodes(Samples in) {
    return in.list().stream().map(Node::new).toList();
  }
}
