package dev.tactus.conformance.api;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Samples;
import java.time.Duration;
import java.util.*;
import java.util.function.*;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.*;

/** Turns what a probed method returned, or changed, into plain data, by putting it to use. */
@SuppressWarnings({"unchecked", "rawtypes"})
public final class Results {
  private static final int ITEMS_OF_AN_ENDLESS_STREAM = 200;

  private Results() {}

  /** For a factory or a collector, whose set or map may be in an order that nobody promises. */
  public static Object ofFactory(Object result, Samples in) {
    return all(unordered(plain(result, in)), notes(in));
  }

  public static Object of(Object result, Samples in) {
    return all(plain(result, in), notes(in));
  }

  private static Object notes(Samples in) {
    return Stream.of(in.log().toArray()).map(note -> plain(note, in)).toArray();
  }

  private static Object unordered(Object value) {
    Object items = value instanceof Map map ? map.entrySet() : value;
    return items instanceof Set<?> set && !(set instanceof SortedSet)
        ? set.stream().map(String::valueOf).sorted().toArray()
        : value;
  }

  private static Object plain(Object value, Samples in) {
    if (value instanceof BaseStream<?, ?> stream) {
      var items = new ArrayList<>();
      for (var rest = stream.iterator();
          items.size() < ITEMS_OF_AN_ENDLESS_STREAM && rest.hasNext(); ) {
        items.add(plain(rest.next(), in));
      }
      return items;
    } else if (value instanceof Stream.Builder<?> builder) {
      return builder.build().toArray();
    } else if (value instanceof IntStream.Builder builder) {
      return builder.build().toArray();
    } else if (value instanceof LongStream.Builder builder) {
      return builder.build().toArray();
    } else if (value instanceof DoubleStream.Builder builder) {
      return builder.build().toArray();
    } else if (value instanceof Collector collector) {
      Object collected = Arguments.stream(in).collect(collector);
      return plain(collected, in);
    } else if (value != null && List.of(HashMap.class, HashSet.class).contains(value.getClass())) {
      return unordered(value);
    } else if (value instanceof Consumer
        || value instanceof IntConsumer
        || value instanceof LongConsumer
        || value instanceof DoubleConsumer) {
      return "consumer";
    } else if (value instanceof Enumeration<?> items) {
      return Collections.list(items);
    } else if (value instanceof RandomGenerator random) {
      return random.nextLong();
    } else if (value instanceof IntSummaryStatistics it) {
      return all(it.getCount(), it.getSum(), it.getMin(), it.getMax());
    } else if (value instanceof LongSummaryStatistics it) {
      return all(it.getCount(), it.getSum(), it.getMin(), it.getMax());
    } else if (value instanceof DoubleSummaryStatistics it) {
      return all(it.getCount(), it.getSum(), it.getMin(), it.getMax());
    } else if (value instanceof Duration time) {
      return all(time.getSeconds(), time.getNano());
    } else if (value instanceof Matcher matcher) {
      return matcher.find() ? matcher.end() : -1;
    } else if (value instanceof MatchResult match) {
      return match.group();
    }
    return applied(value, in);
  }

  private static Object applied(Object value, Samples in) {
    if (value instanceof Comparator order) {
      return order.compare(in.item(), in.item());
    } else if (value instanceof Function function) {
      return function.apply(in.item());
    } else if (value instanceof BiFunction function) {
      return function.apply(in.item(), in.item());
    } else if (value instanceof Predicate test) {
      return test.test(in.item());
    } else if (value instanceof BiPredicate test) {
      return test.test(in.item(), in.item());
    } else if (value instanceof IntPredicate test) {
      return test.test(in.small());
    } else if (value instanceof IntUnaryOperator function) {
      return function.applyAsInt(in.small());
    }
    // The names of the other lambdas' classes differ, and nothing else of them can be compared.
    return value != null && value.getClass().getName().matches("(?i).*\\$lambda.*")
        ? "lambda"
        : value;
  }
}
