package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Probes.On;
import dev.tactus.conformance.suite.Samples;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sequential streams. Each outcome includes the items that were drawn from the source. */
final class StreamProbes {
  private StreamProbes() {}

  static void addTo(Probes probes) {
    objects(probes);
    collectors(probes);
    numbers(probes);
  }

  private static void objects(Probes probes) {
    probes.add(
        in ->
            all(
                Stream.of(in.item()).toList(),
                Stream.of(1, in.item()).toList(),
                Stream.empty().toList()));
    probes.add(in -> Stream.concat(in.list().stream(), in.list().stream()).toList());
    probes.add(
        in -> all(Stream.generate(() -> in.note(in.item())).limit(in.length()).toList(), in.log()));
    probes.add(in -> in.list().stream().count());
    var on = new Traced<>(probes, in -> in.list().stream().map(in::note));
    on.get((items, in) -> items.filter(item -> item > 2).count());
    on.get((items, in) -> items.count());
    on.get((items, in) -> items.toArray(Integer[]::new));
    on.get((items, in) -> items.sorted().toList());
    on.get((items, in) -> items.sorted(in.order()).findFirst());
    on.get((items, in) -> items.distinct().toList());
    on.get((items, in) -> items.skip(in.small()).toList());
    on.get((items, in) -> items.limit(in.small()).toList());
    on.get((items, in) -> items.skip(in.small()).limit(in.small()).toArray());
    on.get((items, in) -> items.takeWhile(item -> item < 6).toList());
    on.get((items, in) -> items.dropWhile(item -> item < 6).toList());
    on.get(
        (items, in) ->
            items.flatMap(item -> Stream.of(item, -item).map(in::note)).limit(in.small()).toList());
    on.get((items, in) -> items.flatMapToInt(item -> IntStream.range(0, item % 5)).toArray());
    on.get((items, in) -> items.filter(item -> item > 4).findFirst());
    on.get((items, in) -> items.anyMatch(item -> item > 6));
    on.get((items, in) -> items.allMatch(item -> item < 7));
    on.get((items, in) -> items.noneMatch(item -> item > 6));
    on.get((items, in) -> items.min(in.order()));
    on.get((items, in) -> items.max(in.order()));
    on.get((items, in) -> items.reduce((left, right) -> left * 3 - right));
    on.get((items, in) -> items.reduce(1, (left, right) -> left * 3 - right));
    on.get((items, in) -> items.mapToInt(item -> item).sum());
    on.get((items, in) -> items.mapToLong(item -> item).sum());
    on.get((items, in) -> items.mapToDouble(item -> item / 3.0).toArray());
    On<List<Integer>> lists = probes.on(in -> in.list());
    lists.run((list, in) -> list.stream().map(in::note).forEach(in::note));
    lists.run((list, in) -> list.stream().sorted().forEachOrdered(in::note));
    lists.run((list, in) -> IntStream.range(0, list.size()).forEach(in::note));
  }

  private static void collectors(Probes probes) {
    var on = new Traced<>(probes, in -> in.list().stream());
    on.get((items, in) -> items.collect(Collectors.toList()));
    on.get((items, in) -> items.collect(Collectors.toUnmodifiableList()));
    on.get((items, in) -> items.collect(Collectors.toCollection(TreeSet::new)));
    on.get((items, in) -> items.map(item -> "" + item).collect(Collectors.joining()));
    on.get((items, in) -> items.map(item -> in.text()).collect(Collectors.joining(in.text())));
    on.get(
        (items, in) ->
            items.map(item -> in.text()).collect(Collectors.joining(",", in.text(), in.text())));
    on.get(
        (items, in) ->
            items.collect(
                Collectors.toMap(
                    item -> item % 3,
                    item -> item,
                    (old, next) -> old - next,
                    LinkedHashMap::new)));
    on.get(
        (items, in) ->
            items.collect(
                Collectors.groupingBy(
                    item -> item % 3, LinkedHashMap::new, Collectors.counting())));
    on.get(
        (items, in) ->
            items.collect(
                Collectors.groupingBy(
                    item -> item % 3, TreeMap::new, Collectors.summingInt(item -> item))));
    on.get((items, in) -> items.collect(Collectors.mapping(item -> item + 1, Collectors.toList())));
  }

  private static void numbers(Probes probes) {
    probes.add(
        in ->
            all(
                IntStream.range(in.small(), in.small()).toArray(),
                IntStream.rangeClosed(in.small(), in.small()).toArray()));
    probes.add(in -> all(IntStream.of(in.i(), in.i()).toArray(), IntStream.of(in.i()).toArray()));
    var ints = new Traced<>(probes, in -> in.list().stream().mapToInt(in::note));
    ints.get((items, in) -> items.map(item -> item * 2).filter(item -> item > 3).count());
    ints.get((items, in) -> items.count());
    ints.get((items, in) -> items.boxed().toList());
    ints.get((items, in) -> items.mapToObj(item -> "#" + item).toList());
    ints.get((items, in) -> items.mapToDouble(item -> item / 3.0).toArray());
    ints.get((items, in) -> items.mapToLong(item -> item * 3L).toArray());
    ints.get((items, in) -> items.sorted().toArray());
    ints.get((items, in) -> items.distinct().toArray());
    ints.get((items, in) -> items.skip(in.small()).limit(in.small()).toArray());
    ints.get((items, in) -> items.filter(item -> item > 4).findFirst());
    ints.get((items, in) -> items.min());
    ints.get((items, in) -> items.max());
    ints.get((items, in) -> items.average());
    ints.get((items, in) -> items.anyMatch(item -> item > 6));
    ints.get((items, in) -> items.allMatch(item -> item < 7));
    ints.get((items, in) -> items.noneMatch(item -> item > 6));
    ints.get((items, in) -> items.reduce(1, (left, right) -> left * 3 - right));
    var longs = new Traced<>(probes, in -> in.list().stream().mapToLong(item -> in.l()));
    longs.get((items, in) -> items.min());
    longs.get((items, in) -> items.max());
    longs.get((items, in) -> items.sum());
    longs.get((items, in) -> items.boxed().toList());
    // DoubleStream.sum and average are left out: how they compensate for rounding is unspecified.
    var doubles = new Traced<>(probes, in -> in.list().stream().mapToDouble(item -> in.d()));
    doubles.get((items, in) -> items.min());
    doubles.get((items, in) -> items.max());
    doubles.get(
        (items, in) -> items.map(item -> item / 3).filter(item -> item > 0).boxed().toList());
    doubles.get((items, in) -> items.reduce(0, (left, right) -> left + right));
  }

  private record Traced<S>(Probes probes, Function<Samples, S> streams) {
    void get(BiFunction<S, Samples, Object> body) {
      probes.add(in -> all(body.apply(streams.apply(in), in), in.log()));
    }
  }
}
