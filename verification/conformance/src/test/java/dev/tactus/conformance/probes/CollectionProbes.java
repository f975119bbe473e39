package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Probes.On;
import dev.tactus.conformance.suite.Samples;
import dev.tactus.conformance.suite.Samples.Suit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Each method of the collection interfaces, on each collection that rules can come by. */
@SuppressWarnings({"JdkObsolete", "UndefinedEquals"})
final class CollectionProbes {
  private CollectionProbes() {}

  static void addTo(Probes probes) {
    list(probes, in -> new ArrayList<>(in.list()));
    list(probes, in -> filled(new ArrayList<>(), in));
    list(probes, in -> filled(new ArrayList<>(in.length()), in));
    list(probes, in -> new LinkedList<>(in.list()));
    list(probes, in -> new ArrayList<>(in.list()).subList(1, 4));
    list(probes, in -> Arrays.asList(in.list().toArray(new Integer[0])));
    list(probes, in -> List.copyOf(in.list()));
    list(probes, in -> List.of());
    list(probes, in -> List.of(in.item()));
    list(probes, in -> List.of(in.item(), in.item()));
    list(probes, in -> in.list().stream().toList());
    list(probes, in -> Collections.unmodifiableList(in.list()));
    list(probes, in -> Collections.nCopies(in.length(), in.item()));
    deque(probes, in -> new ArrayDeque<>(in.list()));
    deque(probes, in -> wrapped(new ArrayDeque<>(), in));
    deque(probes, in -> wrapped(new ArrayDeque<>(in.length()), in));
    deque(probes, in -> wrapped(new LinkedList<>(), in));
    set(probes, in -> new LinkedHashSet<>(in.list()));
    set(probes, in -> filled(new LinkedHashSet<>(), in));
    set(probes, in -> filled(new LinkedHashSet<>(in.length()), in));
    set(probes, in -> Collections.unmodifiableSet(new LinkedHashSet<>(in.list())));
    set(probes, in -> in.map().keySet());
    set(probes, in -> new TreeMap<>(in.map()).keySet());
    collection(probes, in -> in.map().values());
    collection(probes, in -> new TreeMap<>(in.map()).values());
    collection(probes, in -> Collections.unmodifiableCollection(in.list()));
    sortedSet(probes, in -> new TreeSet<>(in.list()));
    sortedSet(probes, in -> filled(new TreeSet<>(), in));
    sortedSet(probes, in -> filled(new TreeSet<>(in.order()), in));
    sortedSet(probes, in -> new TreeSet<>(new TreeSet<>(in.list())));
    probes.add(in -> List.of(in.item(), in.item(), 3));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4, 5));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4, 5, 6));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4, 5, 6, 7));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4, 5, 6, 7, 8));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4, 5, 6, 7, 8, 9));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4, 5, 6, 7, 8, 9, 10));
    probes.add(in -> List.of(in.item(), in.item(), 3, 4, 5, 6, 7, 8, 9, 10, 11));
    enumSets(probes);
  }

  private static void collection(
      Probes probes, Function<Samples, ? extends Collection<Integer>> of) {
    On<Collection<Integer>> on = probes.on(of);
    on.get(
        (items, in) ->
            all(
                items.size(),
                items.isEmpty(),
                items.contains(in.item()),
                items.containsAll(in.list())));
    on.get(
        (items, in) ->
            all(
                items.toArray(),
                items.toArray(new Integer[in.length()]),
                items.toArray(Integer[]::new)));
    on.get((items, in) -> items.stream().toArray());
    on.get((items, in) -> items.add(in.item()));
    on.get((items, in) -> items.addAll(in.list()));
    on.get((items, in) -> items.remove(in.item()));
    on.get((items, in) -> items.removeAll(in.list()));
    on.get((items, in) -> items.retainAll(in.list()));
    on.get((items, in) -> items.removeIf(item -> in.note(item) % 2 == 0) ? in.log() : null);
    on.get(
        (items, in) ->
            all(
                Collections.min(items),
                Collections.max(items),
                Collections.frequency(items, in.item())));
    on.get(
        (items, in) -> all(Collections.min(items, in.order()), Collections.max(items, in.order())));
    on.get((items, in) -> Collections.addAll(items, in.item(), in.item()));
    on.run((items, in) -> items.clear());
    on.run((items, in) -> walk(items, in));
  }

  private static void walk(Iterable<Integer> items, Samples in) {
    items.forEach(in::note);
    for (Iterator<Integer> each = items.iterator(); each.hasNext(); ) {
      if (in.note(each.next()) == in.small()) {
        each.remove();
      }
    }
  }

  private static void list(Probes probes, Function<Samples, List<Integer>> of) {
    collection(probes, of);
    On<List<Integer>> on = probes.on(of);
    on.get((list, in) -> list.get(in.small()));
    on.get((list, in) -> list.set(in.small(), in.item()));
    on.get((list, in) -> list.remove(in.small()));
    on.get((list, in) -> list.addAll(in.small(), in.list()));
    on.get((list, in) -> all(list.indexOf(in.item()), list.lastIndexOf(in.item())));
    on.get(
        (list, in) ->
            all(
                list.equals(new ArrayList<>(list)),
                new LinkedList<>(list).equals(list),
                list.equals(in.list())));
    on.get((list, in) -> list.subList(in.small(), in.small()));
    on.run((list, in) -> list.add(in.small(), in.item()));
    on.run((list, in) -> list.subList(in.small(), in.small()).clear());
    on.run((list, in) -> list.replaceAll(item -> in.note(item) + 1));
    on.run((list, in) -> list.sort(in.flag() ? in.order() : null));
    on.run((list, in) -> Collections.sort(list));
    on.run((list, in) -> Collections.sort(list, in.order()));
    on.run((list, in) -> Collections.reverse(list));
    on.run((list, in) -> Collections.rotate(list, in.small()));
    on.run((list, in) -> Collections.swap(list, in.small(), in.small()));
    on.run((list, in) -> Collections.fill(list, in.item()));
  }

  private static void deque(Probes probes, Function<Samples, Deque<Integer>> of) {
    collection(probes, of);
    On<Queue<Integer>> queues = probes.on(of);
    queues.get(
        (queue, in) -> all(queue.offer(in.item()), queue.poll(), queue.poll(), queue.peek()));
    queues.get((queue, in) -> all(queue.element(), queue.remove()));
    On<Deque<Integer>> on = probes.on(of);
    on.get(
        (deque, in) ->
            all(deque.peekFirst(), deque.peekLast(), deque.pollFirst(), deque.pollLast()));
    on.get(
        (deque, in) ->
            all(
                deque.getFirst(),
                deque.getLast(),
                deque.removeFirst(),
                deque.removeLast(),
                deque.pop()));
    on.get(
        (deque, in) ->
            all(
                deque.offerFirst(in.item()),
                deque.offerLast(in.item()),
                deque.descendingIterator()));
    on.run((deque, in) -> deque.addFirst(in.item()));
    on.run((deque, in) -> deque.addLast(in.item()));
    on.run((deque, in) -> deque.push(in.item()));
  }

  private static void set(Probes probes, Function<Samples, ? extends Set<Integer>> of) {
    collection(probes, of);
    On<Set<Integer>> on = probes.on(of);
    on.get(
        (set, in) ->
            all(set.equals(new LinkedHashSet<>(set)), set.equals(new TreeSet<>(in.list()))));
  }

  private static void sortedSet(Probes probes, Function<Samples, NavigableSet<Integer>> of) {
    set(probes, of);
    probes.<SortedSet<Integer>>on(of).get((set, in) -> all(set.first(), set.last()));
    On<NavigableSet<Integer>> on = probes.on(of);
    on.get(
        (set, in) ->
            all(
                set.floor(in.item()),
                set.ceiling(in.item()),
                set.lower(in.item()),
                set.higher(in.item())));
    on.get((set, in) -> all(set.pollFirst(), set.pollLast()));
    on.get((set, in) -> set.descendingIterator());
  }

  private static void enumSets(Probes probes) {
    probes.add(
        in ->
            all(
                EnumSet.allOf(Suit.class),
                EnumSet.of(in.suit()),
                EnumSet.of(in.suit(), in.suit())));
    probes.add(in -> EnumSet.of(in.suit(), in.suit(), in.suit()));
    probes.add(in -> EnumSet.of(in.suit(), in.suit(), in.suit(), in.suit()));
    probes.add(in -> EnumSet.of(in.suit(), in.suit(), in.suit(), in.suit(), in.suit()));
    probes.add(in -> EnumSet.of(in.suit(), in.suits().toArray(new Suit[0])));
    probes.add(in -> EnumSet.copyOf(in.suits()));
    probes.add(in -> EnumSet.range(in.suit(), in.suit()));
    probes.add(in -> EnumSet.complementOf(EnumSet.copyOf(suits(in))));
    On<Collection<Suit>> on = probes.on(in -> suits(in));
    on.get(
        (set, in) ->
            all(
                set.size(),
                set.isEmpty(),
                set.contains(in.suit()),
                set.toArray(),
                set.stream().toArray()));
    on.get((set, in) -> all(set.add(in.suit()), set.remove(in.suit()), set.equals(suits(in))));
    on.get((set, in) -> all(set.containsAll(suits(in)), set.addAll(suits(in))));
    on.get((set, in) -> set.removeAll(in.flag() ? suits(in) : in.suits()));
    on.get((set, in) -> set.retainAll(in.flag() ? suits(in) : in.suits()));
    on.get((set, in) -> set.removeIf(suit -> in.flag()));
    on.run((set, in) -> set.clear());
  }

  private static EnumSet<Suit> suits(Samples in) {
    EnumSet<Suit> set = EnumSet.noneOf(Suit.class);
    in.suits().forEach(set::add);
    return set;
  }

  private static <C extends Collection<Integer>> C filled(C items, Samples in) {
    in.list().forEach(items::add);
    return items;
  }

  // Items at both ends wrap around the buffer of an ArrayDeque.
  private static Deque<Integer> wrapped(Deque<Integer> deque, Samples in) {
    in.list().forEach(deque::addFirst);
    return filled(deque, in);
  }
}
