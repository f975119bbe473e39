package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Probes.On;
import dev.tactus.conformance.suite.Samples;
import dev.tactus.conformance.suite.Samples.Suit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Each method of the map interfaces, on each map that rules can come by. */
@SuppressWarnings("UndefinedEquals")
final class MapProbes {
  private MapProbes() {}

  static void addTo(Probes probes) {
    map(probes, in -> new LinkedHashMap<>(in.map()));
    map(probes, in -> filled(new LinkedHashMap<>(), in));
    map(probes, in -> filled(new LinkedHashMap<>(in.length()), in));
    map(probes, in -> Collections.unmodifiableMap(in.map()));
    sortedMap(probes, in -> new TreeMap<>(in.map()));
    sortedMap(probes, in -> filled(new TreeMap<>(), in));
    sortedMap(probes, in -> filled(new TreeMap<>(in.order()), in));
    map(probes.on(in -> bySuit(in)), in -> in.suit(), in -> bySuit(in));
    probes.add(in -> new EnumMap<>(bySuit(in)));
    probes.add(in -> new EnumMap<>((Map<Suit, Integer>) bySuit(in)));
    probes.add(in -> Map.entry(in.item(), in.item()).equals(Map.entry(in.item(), 1)));
    probes.add(in -> in.map().entrySet().stream().sorted(Map.Entry.comparingByValue()).toArray());
    probes.add(in -> in.map().entrySet().stream().sorted(Map.Entry.comparingByKey()).toArray());
    probes.add(in -> in.map().entrySet().stream().max(Map.Entry.comparingByValue(in.order())));
  }

  private static void map(Probes probes, Function<Samples, ? extends Map<Integer, Integer>> of) {
    map(probes.<Map<Integer, Integer>>on(of), in -> in.item(), in -> in.map());
  }

  private static <K> void map(
      On<Map<K, Integer>> on, Function<Samples, K> key, Function<Samples, Map<K, Integer>> other) {
    on.get(
        (map, in) ->
            all(map.size(), map.isEmpty(), map.keySet(), map.values(), map.entrySet().size()));
    on.get((map, in) -> all(map.get(key.apply(in)), map.getOrDefault(key.apply(in), 7)));
    on.get((map, in) -> all(map.containsKey(key.apply(in)), map.containsValue(in.item())));
    on.get((map, in) -> all(map.equals(new LinkedHashMap<>(map)), map.equals(other.apply(in))));
    on.get(
        (map, in) ->
            all(
                map.put(key.apply(in), in.item()),
                map.remove(key.apply(in)),
                map.put(key.apply(in), null)));
    on.get((map, in) -> map.putIfAbsent(key.apply(in), in.item()));
    on.get((map, in) -> map.remove(key.apply(in), in.item()));
    on.get((map, in) -> map.replace(key.apply(in), in.item()));
    on.get((map, in) -> map.computeIfAbsent(key.apply(in), absent -> orNull(in)));
    on.get((map, in) -> map.computeIfPresent(key.apply(in), (present, value) -> orNull(in)));
    on.get(
        (map, in) -> map.compute(key.apply(in), (any, value) -> value == null ? orNull(in) : null));
    on.get(
        (map, in) ->
            map.merge(key.apply(in), in.item(), (old, given) -> in.flag() ? old - given : null));
    on.get((map, in) -> map.entrySet().removeIf(entry -> entry.getValue() < in.small()));
    on.get((map, in) -> map.values().removeIf(value -> value < in.small()));
    on.get((map, in) -> map.keySet().remove(key.apply(in)));
    on.get(
        (map, in) ->
            map.entrySet().stream()
                .map(entry -> all(entry.getKey(), entry.setValue(in.item())))
                .toArray());
    on.get((map, in) -> new ArrayList<>(map.entrySet()));
    on.run((map, in) -> map.putAll(other.apply(in)));
    on.run((map, in) -> map.clear());
    on.run((map, in) -> map.forEach((each, value) -> in.note(all(each, value))));
    on.run((map, in) -> map.replaceAll((each, value) -> in.note(value) + 1));
  }

  private static void sortedMap(
      Probes probes, Function<Samples, NavigableMap<Integer, Integer>> of) {
    map(probes, of);
    probes.<SortedMap<Integer, Integer>>on(of).get((map, in) -> all(map.firstKey(), map.lastKey()));
    On<NavigableMap<Integer, Integer>> on = probes.on(of);
    on.get((map, in) -> all(map.firstEntry(), map.lastEntry()));
    on.get((map, in) -> all(map.pollFirstEntry(), map.pollLastEntry()));
    on.get(
        (map, in) ->
            all(
                map.floorKey(in.item()),
                map.ceilingKey(in.item()),
                map.lowerKey(in.item()),
                map.higherKey(in.item())));
    on.get((map, in) -> all(map.floorEntry(in.item()), map.ceilingEntry(in.item())));
    on.get((map, in) -> all(map.lowerEntry(in.item()), map.higherEntry(in.item())));
  }

  private static Integer orNull(Samples in) {
    return in.flag() ? in.item() : null;
  }

  private static EnumMap<Suit, Integer> bySuit(Samples in) {
    var map = new EnumMap<Suit, Integer>(Suit.class);
    in.suits().forEach(suit -> map.put(suit, in.item()));
    return map;
  }

  private static <M extends Map<Integer, Integer>> M filled(M map, Samples in) {
    in.list().forEach(key -> map.put(key, in.item()));
    return map;
  }
}
