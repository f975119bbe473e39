package dev.tactus.check.internal;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says why a member of the JDK is refused, and what replaces it. */
final class RuleAdvice {
  private static final List<String> LINES = AllowList.lines("advice.txt");
  private static final Pattern UNSAFE_TO_HOLD =
      Pattern.compile("java\\.util\\.(WeakHashMap|concurrent\\.(?!atomic).*)");

  private RuleAdvice() {}

  static String forMember(String owner, String name, String descriptor) {
    String member = SourceNames.member(owner, name);
    for (int at = 0; at < LINES.size(); at += 2) {
      Matcher match =
          Pattern.compile("^(?:" + LINES.get(at) + ")$")
              .matcher(AllowList.entry(owner, name, descriptor));
      if (match.matches()) {
        return member + " " + match.replaceFirst(LINES.get(at + 1).strip());
      }
    }
    return member
        + (descriptor.startsWith("(") ? AllowList.parameters(descriptor) : "")
        + " has not been shown to give the same result on every JVM and in browsers."
        + " Use one of the methods that docs/rules.md lists, or write it in plain Java.";
  }

  static Optional<String> forHeld(Class<?> type) {
    return Optional.of(type.getName())
        .filter(UNSAFE_TO_HOLD.asMatchPredicate())
        .map(
            name ->
                "A field holds a "
                    + name
                    + ", which behaves differently from one run to the next."
                    + " Pass a List, a LinkedHashSet, a LinkedHashMap or a plain value.");
  }
}
