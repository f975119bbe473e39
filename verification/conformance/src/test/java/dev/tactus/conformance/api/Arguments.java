package dev.tactus.conformance.api;

import dev.tactus.conformance.suite.Samples;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.random.RandomGenerator;
import java.util.regex.*;
import java.util.stream.*;

/**
 * A value of each type that a probed method takes or is called on. {@link ApiSuiteWriter} finds
 * each by its return type. What a call might change is noted, and so is part of the outcome.
 */
@SuppressWarnings({"JdkObsolete", "NonApiType", "EnumOrdinal"})
public final class Arguments {
  private static final String[] PATTERNS = {
    "a",
    " ",
    "",
    "\n",
    "\\s+",
    "[ab]+",
    "(a)(b)?",
    "\\d",
    "-|\\+",
    "\\R",
    "^.",
    "(?i)A*?b",
    "\\W",
    "("
  };

  private Arguments() {}

  public static boolean flag(Samples in) {
    return in.flag();
  }

  public static byte smallByte(Samples in) {
    return (byte) in.i();
  }

  public static short smallShort(Samples in) {
    return (short) in.i();
  }

  public static char letter(Samples in) {
    return in.c();
  }

  public static int smallInt(Samples in) {
    return in.small();
  }

  public static long smallLong(Samples in) {
    return in.small();
  }

  public static float anyFloat(Samples in) {
    return in.f();
  }

  public static double anyDouble(Samples in) {
    return in.d();
  }

  public static Object item(Samples in) {
    return in.below(24) == 0 ? null : in.item();
  }

  public static Boolean boxedFlag(Samples in) {
    return in.flag();
  }

  public static Byte boxedByte(Samples in) {
    return smallByte(in);
  }

  public static Short boxedShort(Samples in) {
    return smallShort(in);
  }

  public static Character boxedLetter(Samples in) {
    return in.c();
  }

  public static Integer boxedInt(Samples in) {
    return in.i();
  }

  public static Long boxedLong(Samples in) {
    return in.l();
  }

  public static Float boxedFloat(Samples in) {
    return in.f();
  }

  public static Double boxedDouble(Samples in) {
    return in.d();
  }

  public static Enum<?> constant(Samples in) {
    return in.suit();
  }

  public static String text(Samples in) {
    return switch (in.below(5)) {
      case 0 -> in.note(PATTERNS[in.below(PATTERNS.length)]);
      case 1 -> String.valueOf(in.flag() ? in.small() : in.l());
      default -> in.text();
    };
  }

  public static StringBuilder builder(Samples in) {
    return in.note(new StringBuilder(in.text()));
  }

  public static CharSequence sequence(Samples in) {
    return in.flag() ? text(in) : builder(in);
  }

  public static CharSequence[] sequences(Samples in) {
    return new CharSequence[] {sequence(in), sequence(in)};
  }

  public static StringJoiner joiner(Samples in) {
    var joiner = new StringJoiner(in.text(), in.text(), in.text());
    return in.note(in.flag() ? joiner : joiner.add(in.text()).add(in.text()));
  }

  public static StringTokenizer tokens(Samples in) {
    return new StringTokenizer(in.text(), " a", in.flag());
  }

  public static Pattern pattern(Samples in) {
    return Pattern.compile(PATTERNS[in.below(PATTERNS.length)]);
  }

  public static Matcher matcher(Samples in) {
    Matcher matcher = pattern(in).matcher(in.text());
    in.note(matcher.find());
    return matcher;
  }

  public static Object[] items(Samples in) {
    return in.note(in.list().toArray(new Integer[0]));
  }

  public static Comparable<?>[] comparables(Samples in) {
    return (Integer[]) items(in);
  }

  public static Map.Entry<?, ?>[] entries(Samples in) {
    return new Map.Entry<?, ?>[] {entry(in), entry(in)};
  }

  public static boolean[] flags(Samples in) {
    return in.note(new boolean[] {in.flag(), in.flag(), in.flag(), true});
  }

  public static byte[] bytes(Samples in) {
    byte[] bytes = new byte[in.length()];
    for (int at = 0; at < bytes.length; at++) {
      bytes[at] = smallByte(in);
    }
    return in.note(bytes);
  }

  public static short[] shorts(Samples in) {
    return in.note(new short[] {smallShort(in), smallShort(in), smallShort(in), 0, 1});
  }

  public static char[] letters(Samples in) {
    return in.note(in.text().toCharArray());
  }

  public static int[] ints(Samples in) {
    return in.note(intStream(in).toArray());
  }

  public static long[] longs(Samples in) {
    return in.note(longStream(in).toArray());
  }

  public static float[] floats(Samples in) {
    return in.note(new float[] {in.f(), in.f(), in.f(), 0, 1});
  }

  public static double[] doubles(Samples in) {
    return in.note(doubleStream(in).toArray());
  }

  public static Iterable<Integer> iterable(Samples in) {
    return collection(in);
  }

  public static Collection<Integer> collection(Samples in) {
    return switch (in.below(4)) {
      case 0 -> set(in);
      case 1 -> queue(in);
      default -> list(in);
    };
  }

  public static AbstractCollection<Integer> abstractCollection(Samples in) {
    return in.flag() ? treeSet(in) : arrayDeque(in);
  }

  public static List<Integer> list(Samples in) {
    return switch (in.below(8)) {
      case 0 -> linkedList(in);
      case 1 -> List.copyOf(in.list());
      case 2 -> arrayList(in).subList(0, 2);
      case 3 -> Arrays.asList((Integer[]) items(in));
      default -> arrayList(in);
    };
  }

  public static ArrayList<Integer> arrayList(Samples in) {
    return in.note(new ArrayList<>(in.list()));
  }

  public static LinkedList<Integer> linkedList(Samples in) {
    return in.note(new LinkedList<>(in.list()));
  }

  public static Vector<Integer> vector(Samples in) {
    return in.note(new Vector<>(in.list()));
  }

  public static Stack<Integer> stack(Samples in) {
    var stack = new Stack<Integer>();
    stack.addAll(in.list());
    return in.note(stack);
  }

  public static Queue<Integer> queue(Samples in) {
    return in.flag() ? deque(in) : heap(in);
  }

  public static Deque<Integer> deque(Samples in) {
    return in.flag() ? linkedList(in) : arrayDeque(in);
  }

  public static ArrayDeque<Integer> arrayDeque(Samples in) {
    var deque = new ArrayDeque<>(in.list());
    deque.push(in.item());
    return in.note(deque);
  }

  public static PriorityQueue<Integer> heap(Samples in) {
    var heap = new PriorityQueue<>(in.order());
    heap.addAll(in.list());
    return in.note(heap);
  }

  public static Set<Integer> set(Samples in) {
    return in.flag() ? linkedSet(in) : navigableSet(in);
  }

  /** Fills it item by item: how large a table a copy gets depends on the JDK. */
  public static HashSet<Integer> hashSet(Samples in) {
    var set = new HashSet<Integer>();
    in.list().forEach(set::add);
    return in.note(set);
  }

  public static LinkedHashSet<Integer> linkedSet(Samples in) {
    return in.note(new LinkedHashSet<>(in.list()));
  }

  public static SortedSet<Integer> sortedSet(Samples in) {
    return navigableSet(in);
  }

  public static NavigableSet<Integer> navigableSet(Samples in) {
    return switch (in.below(4)) {
      case 0 -> treeSet(in).descendingSet();
      case 1 -> treeSet(in).headSet(6, true);
      default -> treeSet(in);
    };
  }

  public static TreeSet<Integer> treeSet(Samples in) {
    return in.note(new TreeSet<>(in.list()));
  }

  public static Map<Integer, Integer> map(Samples in) {
    return in.flag() ? linkedMap(in) : navigableMap(in);
  }

  public static AbstractMap<Integer, Integer> abstractMap(Samples in) {
    return treeMap(in);
  }

  public static HashMap<Integer, Integer> hashMap(Samples in) {
    var map = new HashMap<Integer, Integer>();
    in.map().forEach(map::put);
    return in.note(map);
  }

  public static Hashtable<Integer, Integer> hashtable(Samples in) {
    return in.note(new Hashtable<>(in.map()));
  }

  public static LinkedHashMap<Integer, Integer> linkedMap(Samples in) {
    var map = new LinkedHashMap<Integer, Integer>(4, 0.75f, in.flag());
    map.putAll(in.map());
    return in.note(map);
  }

  public static SortedMap<Integer, Integer> sortedMap(Samples in) {
    return navigableMap(in);
  }

  public static NavigableMap<Integer, Integer> navigableMap(Samples in) {
    return switch (in.below(4)) {
      case 0 -> treeMap(in).descendingMap();
      case 1 -> treeMap(in).tailMap(2, false);
      default -> treeMap(in);
    };
  }

  public static TreeMap<Integer, Integer> treeMap(Samples in) {
    return in.note(new TreeMap<>(in.map()));
  }

  public static Map.Entry<Integer, Integer> entry(Samples in) {
    return in.flag() ? simpleEntry(in) : Map.entry(in.item(), in.item());
  }

  public static AbstractMap.SimpleEntry<Integer, Integer> simpleEntry(Samples in) {
    return in.note(new AbstractMap.SimpleEntry<>(in.item(), in.item()));
  }

  public static AbstractMap.SimpleImmutableEntry<Integer, Integer> fixedEntry(Samples in) {
    return new AbstractMap.SimpleImmutableEntry<>(in.item(), in.item());
  }

  public static Iterator<Integer> iterator(Samples in) {
    Iterator<Integer> iterator = collection(in).iterator();
    in.note(in.flag() ? iterator.next() : null);
    return iterator;
  }

  public static ListIterator<Integer> listIterator(Samples in) {
    ListIterator<Integer> iterator = list(in).listIterator(1);
    in.note(in.flag() ? iterator.next() : null);
    return iterator;
  }

  public static PrimitiveIterator.OfInt intIterator(Samples in) {
    return intStream(in).iterator();
  }

  public static Enumeration<Integer> enumeration(Samples in) {
    return Collections.enumeration(in.list());
  }

  public static BitSet bits(Samples in) {
    return in.note(BitSet.valueOf(new long[] {in.l(), in.small()}));
  }

  public static Optional<Integer> optional(Samples in) {
    return in.list().stream().findFirst();
  }

  public static OptionalInt optionalInt(Samples in) {
    return intStream(in).findFirst();
  }

  public static OptionalLong optionalLong(Samples in) {
    return longStream(in).findFirst();
  }

  public static OptionalDouble optionalDouble(Samples in) {
    return doubleStream(in).findFirst();
  }

  public static BaseStream<?, ?> baseStream(Samples in) {
    return stream(in);
  }

  public static Stream<Integer> stream(Samples in) {
    Stream<Integer> stream = in.list().stream();
    return in.flag() ? stream : stream.flatMap(item -> Stream.of(item, item % 3));
  }

  public static IntStream intStream(Samples in) {
    return in.list().stream().mapToInt(item -> item);
  }

  public static LongStream longStream(Samples in) {
    return intStream(in).asLongStream();
  }

  public static DoubleStream doubleStream(Samples in) {
    return intStream(in).mapToDouble(item -> item == 8 ? in.d() : item / 10.0);
  }

  public static Stream.Builder<Object> streamBuilder(Samples in) {
    return Stream.builder().add(in.item());
  }

  public static IntStream.Builder intStreamBuilder(Samples in) {
    return IntStream.builder().add(in.small());
  }

  public static Collector<Object, ?, ?> collector(Samples in) {
    return in.flag() ? Collectors.toList() : Collectors.counting();
  }

  public static IntSummaryStatistics intSummary(Samples in) {
    return in.note(intStream(in).summaryStatistics());
  }

  public static LongSummaryStatistics longSummary(Samples in) {
    return in.note(longStream(in).summaryStatistics());
  }

  public static DoubleSummaryStatistics doubleSummary(Samples in) {
    return in.note(doubleStream(in).summaryStatistics());
  }

  public static Random random(Samples in) {
    return in.note(new Random(in.l()));
  }

  public static SplittableRandom splittable(Samples in) {
    return in.note(new SplittableRandom(in.l()));
  }

  public static RandomGenerator generator(Samples in) {
    return in.flag() ? random(in) : splittable(in);
  }

  /** Some are long enough for each of the JDK's methods of multiplication. */
  public static BigInteger bigInteger(Samples in) {
    return BigInteger.valueOf(in.l()).pow(in.below(60) == 0 ? 140 : 1 + in.below(3));
  }

  public static BigDecimal bigDecimal(Samples in) {
    return new BigDecimal(BigInteger.valueOf(in.l()).pow(1 + in.below(2)), in.small());
  }

  public static RoundingMode rounding(Samples in) {
    return RoundingMode.values()[in.below(8)];
  }

  public static MathContext precision(Samples in) {
    return new MathContext(in.below(20), rounding(in));
  }

  public static AtomicBoolean atomicFlag(Samples in) {
    return in.note(new AtomicBoolean(in.flag()));
  }

  public static AtomicInteger atomicInt(Samples in) {
    return in.note(new AtomicInteger(in.small()));
  }

  public static AtomicLong atomicLong(Samples in) {
    return in.note(new AtomicLong(in.small()));
  }

  public static AtomicReference<Object> atomicItem(Samples in) {
    return in.note(new AtomicReference<>(item(in)));
  }

  public static LocalDate date(Samples in) {
    return LocalDate.ofEpochDay(in.below(100_000) - 30_000L);
  }

  public static DayOfWeek day(Samples in) {
    return date(in).getDayOfWeek();
  }

  public static Month month(Samples in) {
    return date(in).getMonth();
  }

  public static Duration duration(Samples in) {
    return Duration.ofMillis(in.i());
  }

  public static Locale locale(Samples in) {
    return in.flag() ? Locale.ROOT : Locale.ENGLISH;
  }
}
