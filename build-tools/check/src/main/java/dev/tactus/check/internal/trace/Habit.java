package dev.tactus.check.internal.trace;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** What the platform's methods do that their signatures do not say. */
enum Habit {
  /** Changes its receiver or, if it is static, its first argument. */
  CHANGES(
      "java/(util|lang/StringBu).*\\.((add|put|remove|retain|replace|compute|offer|poll|set|delete"
          + "|insert|append|accept|combine|getAnd|compareAnd|weakCompareAnd|lazySet).*|.*AndGet"
          + "|clear|merge|sort|push|pop|reverse|flip|fill|swap|rotate|shuffle)"
          + "|java/util/Collections\\.copy|java/util/BitSet\\.(and|or|xor|andNot)"
          + "|java/util/regex/Matcher\\.(find|matches|lookingAt|reset|region)"
          + "|dev/tactus/engine/GameState\\.(emit|finish|sleep|sleepUntil)"
          + "|dev/tactus/engine/Trail\\.add"
          + "|dev/tactus/rng/Arc4Random\\.(copyFrom|restore)"),
  /** Moves an iterator or a generator on, and leaves alone what that shows. */
  ADVANCES(
      ".*\\.(next|next[A-Z]\\w*(?<!Bit|Index)|previous|forEachRemaining|ints|longs|doubles|split)"
          + "|dev/tactus/rng/Arc4Random\\.(pick|shuffle)"),
  /** Fills the array that it is given. */
  FILLS(".*\\.(nextBytes|copyInto|getChars)"),
  /** Returns an object through which its first operand can be changed. */
  SHOWS(
      ".*\\.(keySet|values|entrySet|iterator|listIterator|(descending|navigable|sequenced)\\w+"
          + "|(sub|head|tail)(List|Map|Set)|reversed|asList|newSetFromMap|asLifoQueue|synchronized\\w+|random)"),
  /** Returns a new hash table, or a collector that makes one. */
  HASHES(
      "java/util/(Set|Map)\\.(of|ofEntries|copyOf)|java/util/Hash(Map|Set)\\.newHash\\w+"
          + "|java/util/stream/Collectors\\.(to(Unmodifiable)?(Set|Map)|groupingBy)"),
  /** Has a result that does not depend on the order of any operand. */
  IGNORES_ORDER(
      ".*\\.(get|getOrDefault|put|putIfAbsent|add|remove|replace|merge|compute\\w*|contains\\w*"
          + "|size|isEmpty|clear|equals|hashCode|getClass|removeAll|retainAll|disjoint|frequency)"
          + "|java/util/(Set|Map|EnumSet)\\.copyOf|.*\\.toString"),
  /** The same, provided that the functions which it is given change nothing. */
  SUMS_UP(
      ".*\\.(count|anyMatch|allMatch|noneMatch|removeIf|replaceAll)"
          + "|java/util/stream/(Int|Long)Stream\\.(sum|min|max|average|summaryStatistics|sorted)"),
  /** Returns something in the same order as its first operand. */
  KEEPS_ORDER(
      ".*\\.(keySet|values|entrySet|stream|filter|map|mapTo\\w+|flatMap\\w*|boxed|distinct|clone"
          + "|(unmodifiable|synchronized)\\w+|newSetFromMap)"),
  /** Only holds what it is given, and so calls no {@code equals} or {@code hashCode}. */
  ONLY_HOLDS(
      "java/util/Objects\\.(require\\w+|isNull|nonNull)|java/util/Optional\\.(?!equals|hash).*"
          + "|java/util/(\\w*Iterator|Map\\$Entry)\\.(?!equals|hash|comparing).*|.*\\.(getClass|size|isEmpty|iterator|forEach)"
          + "|java/util/(\\w*List|\\w*Deque)\\.(<init>|of|copyOf|(get|set|add|peek|poll)\\w*|clear)"
          + "|java/util/Arrays\\.(copyOf\\w*|asList)|dev/tactus/(rng/.*|engine/Event\\..*)");

  private final Pattern members;

  @SuppressWarnings("ImmutableEnumChecker") // Only remembers what the pattern said.
  private final Map<String, Boolean> answers = new ConcurrentHashMap<>();

  Habit(String members) {
    this.members = Pattern.compile(members);
  }

  /** Tests a method, given as the internal name of its class, a dot and its name. */
  boolean of(String member) {
    return answers.computeIfAbsent(member, it -> members.matcher(it).matches());
  }
}
