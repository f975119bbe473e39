package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Probes.On;
import dev.tactus.conformance.suite.Samples;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** Optionals, comparators, functions and the other small classes of {@code java.util}. */
final class UtilityProbes {
  private UtilityProbes() {}

  static void addTo(Probes probes) {
    optionals(probes);
    comparators(probes);
    functions(probes);
    bits(probes.on(in -> bits(in)));
    probes.add(
        in ->
            all(
                Objects.equals(orNull(in), orNull(in)),
                Objects.isNull(orNull(in)),
                Objects.nonNull(orNull(in))));
    probes.add(
        in ->
            all(Objects.requireNonNull(orNull(in)), Objects.requireNonNull(orNull(in), "absent")));
    probes.add(in -> Objects.requireNonNullElse(orNull(in), 3));
    probes.add(in -> Objects.checkIndex(in.small(), in.small()));
  }

  private static void optionals(Probes probes) {
    On<Optional<Integer>> on = probes.on(in -> Optional.ofNullable(orNull(in)));
    on.get(
        (maybe, in) ->
            all(maybe.isPresent(), maybe.isEmpty(), maybe.orElse(3), maybe.orElseGet(() -> 4)));
    on.get((maybe, in) -> all(maybe.get(), maybe.orElseThrow()));
    on.get((maybe, in) -> maybe.orElseThrow(ArithmeticException::new));
    on.get(
        (maybe, in) ->
            all(
                maybe.map(item -> orNull(in)),
                maybe.filter(item -> item > 3),
                maybe.stream().toList()));
    on.get(
        (maybe, in) ->
            all(maybe.flatMap(item -> Optional.empty()), maybe.or(() -> Optional.of(in.item()))));
    on.get((maybe, in) -> maybe.equals(Optional.ofNullable(orNull(in))));
    on.run((maybe, in) -> maybe.ifPresent(in::note));
    on.run((maybe, in) -> maybe.ifPresentOrElse(in::note, () -> in.note("absent")));
    On<OptionalInt> ints =
        probes.on(in -> in.flag() ? OptionalInt.of(in.i()) : OptionalInt.empty());
    ints.get((maybe, in) -> all(maybe.isPresent(), maybe.isEmpty(), maybe.orElse(3)));
    ints.get((maybe, in) -> all(maybe.getAsInt(), maybe.orElseThrow()));
    ints.run((maybe, in) -> maybe.ifPresent(in::note));
    On<OptionalLong> longs =
        probes.on(in -> in.flag() ? OptionalLong.of(in.l()) : OptionalLong.empty());
    longs.get((maybe, in) -> all(maybe.isPresent(), maybe.isEmpty(), maybe.orElse(3)));
    longs.get((maybe, in) -> all(maybe.getAsLong(), maybe.orElseThrow()));
    longs.run((maybe, in) -> maybe.ifPresent(in::note));
    On<OptionalDouble> doubles =
        probes.on(in -> in.flag() ? OptionalDouble.of(in.d()) : OptionalDouble.empty());
    doubles.get((maybe, in) -> all(maybe.isPresent(), maybe.isEmpty(), maybe.orElse(3)));
    doubles.get((maybe, in) -> all(maybe.getAsDouble(), maybe.orElseThrow()));
    doubles.run((maybe, in) -> maybe.ifPresent(in::note));
  }

  private static void comparators(Probes probes) {
    order(probes, in -> Comparator.naturalOrder());
    order(probes, in -> Comparator.reverseOrder());
    order(probes, in -> Collections.reverseOrder());
    order(probes, in -> Collections.reverseOrder(in.order()));
    order(probes, in -> in.order().reversed());
    order(probes, in -> Comparator.comparing(item -> "" + item));
    order(probes, in -> Comparator.comparing(item -> item / 2, in.order()));
    order(probes, in -> Comparator.comparingInt(item -> item / 2));
    order(probes, in -> Comparator.comparingLong(item -> (long) item << 61));
    order(probes, in -> Comparator.comparingDouble(item -> 0.0 / item));
    order(probes, in -> in.order().thenComparing(Comparator.reverseOrder()));
    order(probes, in -> in.order().thenComparing(item -> -item));
    order(probes, in -> in.order().thenComparing(item -> item / 4, in.order()));
    order(probes, in -> in.order().thenComparingInt(item -> -item));
    order(probes, in -> in.order().thenComparingLong(item -> -item));
    order(probes, in -> in.order().thenComparingDouble(item -> 0.0 / item));
    probes.add(in -> Comparator.nullsFirst(in.order()).compare(orNull(in), orNull(in)));
    probes.add(in -> Comparator.nullsLast(in.order()).compare(orNull(in), orNull(in)));
  }

  private static void order(Probes probes, Function<Samples, Comparator<Integer>> of) {
    probes.add(in -> of.apply(in).compare(in.item(), in.item()));
  }

  private static void functions(Probes probes) {
    probes.add(
        in ->
            Function.<Integer>identity()
                .andThen(item -> item + 1)
                .compose(Samples::item)
                .apply(in));
    probes.add(in -> UnaryOperator.identity().apply(in.item()));
    probes.add(
        in ->
            Predicate.<Integer>not(item -> item > 6)
                .and(item -> item > 1)
                .or(item -> item == 0)
                .negate()
                .test(in.item()));
    probes.add(in -> ((BiFunction<Integer, Integer, Integer>) Integer::sum).apply(in.i(), in.i()));
    probes.add(in -> ((BiPredicate<Integer, Integer>) Objects::equals).test(in.item(), in.item()));
    probes.add(
        in ->
            all(((Supplier<String>) in::text).get(), ((BooleanSupplier) in::flag).getAsBoolean()));
    probes.add(in -> all(((IntSupplier) in::i).getAsInt(), ((DoubleSupplier) in::i).getAsDouble()));
    probes.add(in -> ((IntFunction<Long>) Long::valueOf).apply(in.i()));
    probes.add(in -> ((IntUnaryOperator) Math::abs).applyAsInt(in.i()));
    probes.add(in -> ((IntBinaryOperator) Math::floorMod).applyAsInt(in.i(), in.i()));
    probes.add(in -> ((DoubleUnaryOperator) Math::round).applyAsDouble(in.d()));
    probes.add(in -> ((DoubleBinaryOperator) Math::min).applyAsDouble(in.d(), in.d()));
    probes.add(in -> ((IntPredicate) item -> item > 0).test(in.i()));
    probes.add(in -> ((DoublePredicate) Double::isFinite).test(in.d()));
    probes.add(in -> ((ToIntFunction<Samples>) Samples::item).applyAsInt(in));
    probes.add(in -> ((ToLongFunction<Samples>) Samples::i).applyAsLong(in));
    probes.add(in -> ((ToDoubleFunction<Samples>) Samples::f).applyAsDouble(in));
    On<List<Integer>> on = probes.on(in -> in.list());
    on.run((list, in) -> ((Runnable) list::clear).run());
    on.run((list, in) -> ((Consumer<Integer>) list::add).accept(in.item()));
    on.run((list, in) -> ((IntConsumer) list::add).accept(in.i()));
    on.run((list, in) -> ((BiConsumer<Integer, Integer>) list::set).accept(in.item(), in.item()));
  }

  private static void bits(On<BitSet> on) {
    on.get(
        (bits, in) ->
            all(bits.get(in.length()), bits.cardinality(), bits.length(), bits.isEmpty()));
    on.get((bits, in) -> all(bits.nextSetBit(in.length()), bits.nextClearBit(in.length())));
    on.get((bits, in) -> bits.intersects(bits(in)));
    on.run((bits, in) -> bits.set(in.length(), in.flag()));
    on.run((bits, in) -> bits.clear(in.length()));
    on.run((bits, in) -> bits.flip(in.length()));
    on.run((bits, in) -> bits.clear());
    on.run((bits, in) -> bits.and(bits(in)));
    on.run((bits, in) -> bits.or(bits(in)));
    on.run((bits, in) -> bits.andNot(bits(in)));
  }

  private static BitSet bits(Samples in) {
    BitSet bits = in.flag() ? new BitSet() : new BitSet(in.length());
    for (int left = in.length(); left > 0; left--) {
      bits.set(in.length());
    }
    return bits;
  }

  private static Integer orNull(Samples in) {
    return in.flag() ? in.item() : null;
  }
}
