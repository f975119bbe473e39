package dev.tactus.check.internal;

import dev.tactus.fingerprint.internal.ClassFiles;
import dev.tactus.fingerprint.internal.Flow;
import dev.tactus.fingerprint.internal.Reach.Site;
import dev.tactus.fingerprint.internal.Rules;
import dev.tactus.fingerprint.internal.Text;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Refuses to show, or to compare by identity, values for which that differs between peers. */
final class ValueUse implements Inspector {
  private static final Set<String> FRACTIONS =
      Set.of("float", "double", "java.lang.Float", "java.lang.Double");
  private static final Set<String> PLAIN =
      Set.of(
          "java/lang/CharSequence",
          "java/lang/Enum",
          "java/lang/Boolean",
          "java/lang/Character",
          "java/lang/Byte",
          "java/lang/Short",
          "java/lang/Integer",
          "java/lang/Long");
  private static final Set<String> WITHOUT_IDENTITY =
      Set.of("java/lang/String", "java/lang/Number", "java/lang/Character", "java/lang/Record");

  private final Rules rules;
  private final ClassFiles classes;

  ValueUse(Rules rules) {
    this.rules = rules;
    classes = rules.classes();
  }

  @Override
  public Optional<String> inspect(Site site) {
    int opcode = site.instruction().getOpcode();
    if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
      return site.routine().is("equals") ? Optional.empty() : inspectIdentity(site);
    }
    return Text.typesShown(site, rules.reach()).stream()
        .flatMap(type -> inspectText(type).stream())
        .findFirst();
  }

  private Optional<String> inspectIdentity(Site site) {
    Flow flow = rules.reach().flow(site.routine());
    return Stream.of(0, 1)
        .flatMap(operand -> flow.types(site.instruction(), operand).stream())
        .map(Type::getInternalName)
        .filter(type -> extendsAny(type, WITHOUT_IDENTITY))
        .findFirst()
        .map(
            type ->
                "== on type "
                    + Names.simple(type)
                    + " compares identity, which a snapshot does not keep. Use equals.");
  }

  private Optional<String> inspectText(Type type) {
    if (FRACTIONS.contains(type.getClassName())) {
      return Optional.of(
          "The text of a float or a double differs between JDKs and browsers."
              + " Keep the number and format it in the view, or use Math.round first.");
    }
    if (type.equals(Type.getType(Object.class))) {
      return Optional.of(
          "The text of a value of unknown type may differ between peers."
              + " Put the value in a variable of its own type first.");
    }
    return type.getSort() < Type.ARRAY || hasStableText(type.getInternalName())
        ? Optional.empty()
        : Optional.of(
            "The text of "
                + Names.simple(type.getClassName().replace('.', '/'))
                + " may differ between peers. Join its parts yourself, or give it a toString.");
  }

  private boolean hasStableText(String type) {
    if (extendsAny(type, PLAIN)) {
      return true;
    } else if (ClassFiles.isPlatform(type)) {
      return !ClassFiles.isJdk(type) && classes.ancestors(type).contains("java/lang/Record");
    }
    return rules.reach().instantiated().stream()
        .map(candidate -> candidate.name)
        .filter(candidate -> classes.ancestors(candidate).contains(type))
        .allMatch(
            candidate ->
                extendsAny(candidate, PLAIN)
                    || classes.resolve(candidate, "toString", "()Ljava/lang/String;") != null);
  }

  private boolean extendsAny(String type, Set<String> supertypes) {
    return classes.ancestors(type).stream().anyMatch(supertypes::contains);
  }
}
