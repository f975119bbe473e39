package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Logging;
import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Texts;
import dev.tactus.check.internal.trace.Thing;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Reach.Site;
import dev.tactus.fingerprint.spi.Routine;
import dev.tactus.fingerprint.spi.RulesCode;
import dev.tactus.fingerprint.spi.Text;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** Refuses every use of the JDK that is not on the {@link AllowList}, and code that is unseen. */
final class LibraryUse implements MistakeFinder {
  private static final Set<String> BOOTSTRAPS =
      Set.of(
          "java/lang/invoke/LambdaMetafactory",
          "java/lang/invoke/StringConcatFactory",
          "java/lang/runtime/ObjectMethods",
          "java/lang/runtime/SwitchBootstraps");
  private static final Set<String> HASHES = Set.of("hashCode", "hash", "deepHashCode");
  private static final String SPECIFIED_HASHES =
      "java/lang/(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|\\[.";

  private static final Pattern TAKES_PATTERN =
      Pattern.compile(
          "java/lang/String\\.(split|matches|replaceAll|replaceFirst)"
              + "|java/util/regex/Pattern\\.(compile|matches)");
  private static final Pattern UNICODE_TABLES =
      Pattern.compile(
          "\\\\[NXbB]|\\(\\?\\w*[uU]"
              + "|\\\\[pP](?!\\{(Lower|Upper|ASCII|Alpha|Digit|Alnum|Punct|Blank|XDigit|Space)})");

  private final Trace trace;
  private final RulesCode rules;
  private final ClassFiles classes;
  private final AllowList allowed;

  LibraryUse(Trace trace, RulesCode rules) {
    this.trace = trace;
    this.rules = rules;
    classes = rules.classes();
    allowed = new AllowList(classes);
  }

  @Override
  public Optional<String> inspect(Step step) {
    Call call = Call.of(step.instruction());
    if (step.scope().find(Kind.LOG) != null) {
      return Optional.empty();
    } else if (step.instruction() instanceof InvokeDynamicInsnNode dynamic
        && !step.isLambdaCall()) {
      return inspect(step, dynamic);
    } else if (call != null) {
      return isHarmless(call, step) ? Optional.empty() : inspect(step, call);
    } else if (step.instruction() instanceof FieldInsnNode field
        && ClassFiles.isJdk(field.owner)
        && !field.name.equals("TYPE") // It is how int.class is compiled.
        && !Logging.isOutput(field.owner, field.name)
        && !AllowList.lists(field.owner, field.name, field.desc)
        && !isOnlyForFormatting(step)) {
      return Optional.of(RuleAdvice.forMember(field.owner, field.name, field.desc));
    }
    return Optional.empty();
  }

  private Optional<String> inspect(Step step, InvokeDynamicInsnNode dynamic) {
    if (!BOOTSTRAPS.contains(dynamic.bsm.getOwner())) {
      return Optional.of(RuleAdvice.forMember(dynamic.bsm.getOwner(), dynamic.bsm.getName(), ""));
    }
    boolean hashesRecord = dynamic.name.equals("hashCode") && Call.of(dynamic) == null;
    return hashesRecord && step.scope().find(Kind.LOOKUP) == null
        ? Optional.of(RuleAdvice.forMember(step.routine().owner().name, "hashCode", "()I"))
        : Optional.empty();
  }

  private Optional<String> inspect(Step step, Call call) {
    String member = SourceNames.member(call.owner(), call.name());
    if (Logging.isLevelTest(step.instruction())) {
      return Optional.of(
          member + " differs between peers. Let it decide only whether a line is logged.");
    } else if (classes.isMissing(call.owner())) {
      return Optional.of(member + " is not on the class path, so it cannot be checked. Add it.");
    }
    Routine own = classes.resolve(call.owner(), call.name(), call.descriptor());
    if (own != null && own.has(Opcodes.ACC_NATIVE)) {
      return Optional.of(member + " is native, so it cannot be checked. Write it in Java.");
    }
    if (usesUnicodeTables(step, call)) {
      return Optional.of(
          member
              + " has a pattern whose meaning depends on the version of Java or of Unicode."
              + " List the characters instead, as in [a-z].");
    }
    boolean isSafe =
        HASHES.contains(call.name())
            ? hashesAlike(step, call)
            : !step.callsPlatform()
                || isDeclaredByTactus(call)
                || allowed.allows(call)
                || isAllowedOnEachReceiver(step, call);
    return isSafe
        ? Optional.empty()
        : Optional.of(RuleAdvice.forMember(call.owner(), call.name(), call.descriptor()));
  }

  private boolean isHarmless(Call call, Step step) {
    return Logging.isOutput(call.owner(), call.name())
        || (step.callsPlatform() && Texts.isFormatter(call))
        || (call.name().equals("desiredAssertionStatus") && step.routine().is("<clinit>"))
        || (call.name().matches("<init>|addSuppressed|initCause")
            && classes.ancestors(call.owner()).contains("java/lang/Throwable"))
        || (call.descriptor().endsWith(")Ljava/lang/String;")
            && Text.isOnlyForMessage(new Site(step.routine(), step.instruction()), rules.reach()));
  }

  private boolean isAllowedOnEachReceiver(Step step, Call call) {
    return call.dispatch() == Call.Dispatch.VIRTUAL
        && step.operands().get(0).things().stream()
            .map(it -> new Call(it.type(), call.name(), call.descriptor(), call.dispatch()))
            .allMatch(
                it -> classes.ancestors(it.owner()).contains(call.owner()) && allowed.allows(it));
  }

  private boolean usesUnicodeTables(Step step, Call call) {
    int pattern = call.dispatch() == Call.Dispatch.STATIC ? 0 : 1;
    return TAKES_PATTERN.matcher(call.owner() + "." + call.name()).matches()
        && trace.outline(step.routine()).flow().sources(step.instruction(), pattern).stream()
            .anyMatch(
                source ->
                    source instanceof LdcInsnNode literal
                        && UNICODE_TABLES
                            .matcher(literal.cst.toString().replace("\\\\", ""))
                            .find());
  }

  private boolean isOnlyForFormatting(Step step) {
    return trace.outline(step.routine()).flow().users(step.instruction()).stream()
        .map(Call::of)
        .allMatch(user -> user != null && user.name().equals("format"));
  }

  // A hash may place an entry in a table, since the table's order is never seen.
  private boolean hashesAlike(Step step, Call call) {
    if (!step.callsPlatform() || step.scope().find(Kind.LOOKUP) != null) {
      return true;
    }
    boolean isStatic = call.dispatch() == Call.Dispatch.STATIC;
    return (!isStatic || allowed.allows(call))
        && step.operands().stream()
            .flatMap(operand -> operand.things().stream())
            .flatMap(
                thing ->
                    isStatic && thing.type().startsWith("[L") ? itemsOf(thing) : Stream.of(thing))
            .allMatch(
                thing ->
                    (thing.type().matches(SPECIFIED_HASHES)
                            && (!thing.type().startsWith("[")
                                || call.owner().equals("java/util/Arrays")))
                        || (!isStatic
                            && !thing.type().startsWith("[")
                            && classes.resolve(thing.type(), "hashCode", "()I") != null));
  }

  private static Stream<Thing> itemsOf(Thing array) {
    return Stream.ofNullable(array.cells().get(Thing.ITEMS)).flatMap(it -> it.things().stream());
  }

  private boolean isDeclaredByTactus(Call call) {
    for (String ancestor : classes.ancestors(call.owner())) {
      if (!ClassFiles.isJdk(ancestor) && classes.find(ancestor) == null) {
        Class<?> type = classes.platformClass(ancestor);
        if (type == null
            || call.name().equals("<init>")
            || Arrays.stream(type.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals(call.name()))) {
          return true;
        }
      }
    }
    return false;
  }
}
