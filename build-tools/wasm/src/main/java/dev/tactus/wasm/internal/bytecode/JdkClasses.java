package dev.tactus.wasm.internal.bytecode;

import java.util.regex.Pattern;

/** Says which classes a page takes from the JDK that builds it, in place of TeaVM's versions. */
public final class JdkClasses {
  // The rest of java.util needs a locale, a clock, threads or the collector. TeaVM's is kept.
  private static final Pattern OUTER_CLASSES =
      Pattern.compile(
          """
          java/util/(
              \\w*(List|Set|Map|Queue|Deque|Collection|Iterator|Sort|Quicksort)(View)?
            | (Immutable)?Collections | CollSer | Arrays | Vector | Stack | Hashtable | Dictionary
            | Comparators? | Objects | Optional\\w* | Spliterators? | \\w+SummaryStatistics
            | KeyValueHolder | Enumeration | RandomAccess | String(Joiner|Tokenizer)
            | (Splittable)?Random | random/RandomGenerator | (function|stream|regex)/\\w+
          )
          | java/lang/(Iterable|CharSequence) | java/math/\\w+
          | jdk/internal/util/(ArraysSupport|NullableKeyValueHolder|Preconditions|random/RandomSupport)
          """,
          Pattern.COMMENTS);

  /** The classes that share work among threads. */
  static final Pattern PARALLEL =
      Pattern.compile("java/(util/.*(Task|Sorter|Merger)|math/.*Recursive\\w+)(\\$\\w+)?");

  private JdkClasses() {}

  /** Returns whether the class with this internal name is the JDK's own. */
  public static boolean includes(String name) {
    int nested = name.indexOf('$');
    String outer = nested < 0 ? name : name.substring(0, nested);
    return name.startsWith("java/lang/System$Logger")
        || (!PARALLEL.matcher(name).matches()
            && !outer.equals("java/util/WeakHashMap")
            && OUTER_CLASSES.matcher(outer).matches());
  }
}
