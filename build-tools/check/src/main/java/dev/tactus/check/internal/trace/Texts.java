package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Call.Dispatch;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Reach.Site;
import dev.tactus.fingerprint.spi.Routine;
import dev.tactus.fingerprint.spi.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Marks text that may differ between peers, such as a fraction's, and follows it. It is harmless in
 * a log or in an exception, and a problem only where the rules keep it or look into it.
 */
public final class Texts {
  /** Stands for the type of what a formatting method that is not allowed makes text of. */
  public static final String FORMATTED = "";

  private static final Call TO_STRING =
      new Call(Heap.OBJECT, "toString", "()Ljava/lang/String;", Dispatch.VIRTUAL);
  private static final Call GET =
      new Call("java/util/function/Supplier", "get", "()Ljava/lang/Object;", Dispatch.VIRTUAL);
  private static final Pattern CONVERSIONS =
      Pattern.compile(
          "java/lang/(String\\.valueOf|StringBu\\w+\\.(append|insert)|(Float|Double)\\.toString)"
              + "|java/util/(Objects\\.toString|Arrays\\.(toString|deepToString))");
  private static final Pattern FORMATTERS =
      Pattern.compile(
          "format|formatted|toString|to(Upper|Lower)Case|get(Simple|Canonical|Type)?Name"
              + "|get(Localized)?Message|lineSeparator|toHexString");
  private static final Pattern PLAIN =
      Pattern.compile(
          "java/lang/(String|CharSequence|Boolean|Character|Byte|Short|Integer|Long)|java/math/.*"
              + "|java/time/.*|java/util/(BitSet|OptionalInt|OptionalLong|concurrent/atomic/Atomic[BIL].*)"
              + "|dev/tactus/engine/(Player|PlayerId|Phase|Result|RoomEvent.*|ServerEvent)");
  private static final List<String> CONTAINERS =
      List.of("java/util/Collection", "java/util/Map", "java/util/Map$Entry", "java/util/Optional");

  private final Tracer tracer;
  Predicate<Call> isAllowed = call -> true;

  Texts(Tracer tracer) {
    this.tracer = tracer;
  }

  /** Returns whether a call does nothing but make text, so that only the text's use matters. */
  public static boolean isFormatter(Call call) {
    return CONVERSIONS.matcher(call.owner() + "." + call.name()).matches()
        || (FORMATTERS.matcher(call.name()).matches()
            && call.descriptor().endsWith(")Ljava/lang/String;"));
  }

  static String boxOf(Type primitive) {
    String name = primitive.getClassName();
    return "java/lang/"
        + switch (name) {
          case "int" -> "Integer";
          case "char" -> "Character";
          default -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
        };
  }

  /** Returns whether a call only asks for the text of a message, which need not be followed. */
  boolean convert(Step step, Call call, PossibleValues result) {
    boolean skipped = call.isToString() && isOnlyForMessage(step);
    if (skipped) {
      result.add(tracer.heap.value(Heap.STRING));
    }
    return skipped;
  }

  /** Follows a concatenation. */
  void join(Step step, List<Type> types, List<PossibleValues> parts, PossibleValues result) {
    result.add(tracer.heap.value(Heap.STRING));
    for (int at = 0; at < parts.size() && !isOnlyForMessage(step); at++) {
      show(step, step.scope(), types.get(at), parts.get(at), result, false);
    }
  }

  /** Follows a line of debug output, which a logger may or may not put together. */
  void log(Step step, Scope scope, List<PossibleValues> operands) {
    Scope inner = scope.enter(Kind.LOG);
    PossibleValues lost = tracer.heap.none();
    for (PossibleValues operand : operands) {
      show(step, inner, Type.getType(Object.class), operand, lost, true);
      PossibleValues suppliers = operand.only(thing -> tracer.answers(thing, GET));
      tracer.call(step, inner, GET, List.of(suppliers), lost);
    }
  }

  /** Follows the text that goes into and comes out of a call of the platform. */
  void watch(PlatformCall use, PossibleValues result) {
    Heap heap = tracer.heap;
    Call call = use.call;
    if (use.scope.foreign()
        || use.member.startsWith("dev/tactus/engine/InvalidEvent")
        || use.member.startsWith("java/util/Objects.require")
        || (call.name().equals("<init>")
            && heap.classes.ancestors(call.owner()).contains("java/lang/Throwable"))) {
      return;
    }
    List<Type> types = call.operandTypes();
    boolean builds = call.dispatch() != Dispatch.STATIC && isBuilder(call.owner());
    boolean returnsText =
        call.descriptor().matches(".*\\)Ljava/(lang/(String|CharSeq|Appendable)|util/StringJ).*");
    PossibleValues marks = heap.none();
    for (int at = 0; at < types.size() && at < use.operands.size(); at++) {
      PossibleValues operand = use.operands.get(at);
      if (call.isToString()
          || (CONVERSIONS.matcher(call.owner() + "." + call.name()).matches()
              && !types.get(at).getDescriptor().equals("[C"))) {
        if (!isOnlyForMessage(use.step)) {
          show(
              use.step,
              use.scope,
              types.get(at),
              operand,
              marks,
              call.owner().equals("java/util/Arrays"));
        }
      } else if (types.get(at).getSort() >= Type.ARRAY) {
        operand.watch(thing -> addMarks(thing, marks));
      }
    }
    if (isFormatter(call)
        && !call.isToString()
        && (!isAllowed.test(call) || changesCaseOfAnyText(use.step, call))
        && !CONVERSIONS.matcher(call.owner() + "." + call.name()).matches()) {
      result.add(mark(use.step, FORMATTED));
    }
    if (builds && (returnsText || call.name().equals("<init>")) && !call.isToString()) {
      use.operands.get(0).watch(builder -> marks.flowTo(heap.cell(builder, Thing.ITEMS)));
      if (isBuilder(Type.getReturnType(call.descriptor()).getInternalName())) {
        use.operands.get(0).flowTo(result);
      }
    }
    if (returnsText) {
      marks.flowTo(result);
    } else if (!builds || !call.name().equals("<init>")) {
      observe(use.step, marks);
    }
  }

  /** Notes that {@code step} depends on what some text says. */
  void observe(Step step, PossibleValues texts) {
    texts.watch(
        text -> {
          if (text.unstableTextOf != null) {
            step.observed.add(text);
          }
        });
  }

  // Unicode gives some letters a case with each version, and players can type those.
  private boolean changesCaseOfAnyText(Step step, Call call) {
    return call.name().endsWith("Case")
        && !step.scope().isConstant()
        && (step.isLambdaCall()
            || !tracer.outline(step.routine()).flow.sources(step.instruction(), 0).stream()
                .allMatch(this::isLiteralOrEnumName));
  }

  private boolean isLiteralOrEnumName(AbstractInsnNode source) {
    return source instanceof LdcInsnNode
        || (source instanceof MethodInsnNode call
            && call.name.equals("name")
            && tracer.classes.ancestors(call.owner).contains("java/lang/Enum"));
  }

  private void addMarks(Thing thing, PossibleValues marks) {
    if (thing.unstableTextOf != null) {
      marks.add(thing);
    } else if (isBuilder(thing.type()) || thing.type().startsWith("[L")) {
      tracer.heap.cell(thing, Thing.ITEMS).only(it -> it.unstableTextOf != null).flowTo(marks);
    }
  }

  private void show(
      Step step,
      Scope scope,
      Type type,
      PossibleValues values,
      PossibleValues marks,
      boolean opensArrays) {
    if (scope.foreign()) {
      return;
    } else if (type.getSort() == Type.FLOAT || type.getSort() == Type.DOUBLE) {
      marks.add(mark(step, boxOf(type)));
    } else if (type.getSort() >= Type.ARRAY) {
      PossibleValues shown = tracer.heap.none();
      values.flowTo(shown);
      shown.watch(thing -> show(step, scope, thing, shown, marks, opensArrays));
    }
  }

  private void show(
      Step step,
      Scope scope,
      Thing thing,
      PossibleValues shown,
      PossibleValues marks,
      boolean opensArrays) {
    Heap heap = tracer.heap;
    String type = thing.type();
    Routine own = tracer.resolve(type, TO_STRING);
    if (own != null) {
      tracer.callShared(step, scope, own, thing, null, marks);
    } else if (thing.unstableTextOf != null || isBuilder(type)) {
      addMarks(thing, marks);
    } else if (thing.unordered) {
      marks.add(mark(step, "java/util/HashMap"));
    } else if (opensArrays && type.matches("\\[[FD]")) {
      marks.add(mark(step, "java/lang/Double"));
    } else if ((opensArrays && type.startsWith("["))
        || (ClassFiles.isJdk(type) && CONTAINERS.stream().anyMatch(it -> heap.is(thing, it)))) {
      step.read(heap.just(thing), Thing.ITEMS);
      heap.cell(thing, Thing.slot(0)).flowTo(shown);
      heap.cell(thing, Thing.slot(1)).flowTo(shown);
    } else if (!PLAIN.matcher(type).matches() && !heap.is(thing, "java/lang/Enum")) {
      marks.add(mark(step, type));
    }
  }

  private Thing mark(Step step, String type) {
    Thing text = tracer.heap.made(step, step.scope(), Heap.STRING, Form.VALUE, List.of(type));
    text.unstableTextOf = type;
    return text;
  }

  private boolean isOnlyForMessage(Step step) {
    return !step.isLambdaCall()
        && Text.isOnlyForMessage(
            new Site(step.routine(), step.instruction()), tracer.rules.reach());
  }

  private static boolean isBuilder(String type) {
    return type.startsWith("java/lang/StringBu")
        || type.equals("java/util/StringJoiner")
        || type.equals("java/lang/Appendable");
  }
}
