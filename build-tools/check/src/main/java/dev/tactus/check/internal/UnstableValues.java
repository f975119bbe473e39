package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Step.Access;
import dev.tactus.check.internal.trace.Texts;
import dev.tactus.check.internal.trace.Thing;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * Refuses a hash table's order, and text that may differ between peers, once the rules depend on
 * it. The error is at the line that makes the value, since that is the line to change.
 */
final class UnstableValues {
  private final ClassFiles classes;
  private final Holdings holdings;

  UnstableValues(ClassFiles classes, Holdings holdings) {
    this.classes = classes;
    this.holdings = holdings;
  }

  /** Returns those that a step looks into, or puts into the state. */
  List<Thing> usedBy(Step step) {
    Stream<Thing> stored =
        step.writes().stream()
            .filter(this::isToState)
            .flatMap(write -> Optional.ofNullable(write.stored()).stream())
            .flatMap(values -> values.things().stream())
            .filter(thing -> thing.isUnordered() || thing.unstableTextOf() != null)
            .map(Thing::table);
    return step.scope().find(Kind.LOG) != null
        ? List.of()
        : Stream.concat(step.observed().stream(), stored).toList();
  }

  /** Says what is wrong with a value that {@code source} makes and {@code user} depends on. */
  String explain(Thing value, Step source, Step user) {
    String where = Place.of(user).equals(Place.of(source)) ? "" : " at " + Place.of(user);
    String text = value.unstableTextOf();
    Call maker = Call.of(source.instruction());
    if (text != null) {
      String reason =
          text.equals(Texts.FORMATTED) && maker != null
              ? RuleAdvice.forMember(maker.owner(), maker.name(), maker.descriptor())
              : explainText(text);
      return where.isEmpty() ? reason : reason + " The rules depend on this text" + where + ".";
    }
    boolean isSet = classes.ancestors(value.type()).contains("java/util/Set");
    String name = isSet ? "HashSet" : "HashMap";
    String remedy =
        isSet ? "LinkedHashSet, TreeSet, EnumSet or a List" : "LinkedHashMap, TreeMap or EnumMap";
    if (value.origin() == null) {
      name = "The " + (isSet ? "set" : "map") + " in " + holdings.describe(value, "");
    } else if (maker != null && maker.name().equals("collect")) {
      name = "The " + name + " that this collects into";
      remedy =
          isSet
              ? "Collectors.toCollection(LinkedHashSet::new)"
              : "the toMap or groupingBy that takes LinkedHashMap::new";
    } else {
      name =
          maker == null || maker.name().equals("clone")
              ? "new " + SourceNames.simple(value.type())
              : SourceNames.member(maker.owner(), maker.name());
    }
    return name
        + " has an order that differs between peers, and "
        + (user.observed().contains(value) ? "the rules depend on it" : "it goes into the state")
        + where
        + ". Use "
        + remedy
        + ".";
  }

  private static String explainText(String type) {
    if (type.matches("java/lang/(Float|Double)")) {
      return "The text of a float or a double differs between JDKs and browsers."
          + " Keep the number and format it in the view, or use Math.round first.";
    } else if (type.equals("java/util/HashMap")) {
      return "The text of a hash table shows its order, which differs between peers."
          + " Use LinkedHashMap or LinkedHashSet.";
    }
    return "The text of "
        + SourceNames.simple(Type.getObjectType(type).getClassName().replace('.', '/'))
        + " may differ between peers. Join its parts yourself, or give it a toString.";
  }

  private boolean isToState(Access write) {
    return write.holders().things().stream().anyMatch(it -> holdings.isState(it, write.cell()));
  }
}
