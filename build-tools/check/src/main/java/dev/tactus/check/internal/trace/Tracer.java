package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Run.Context;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Call.Dispatch;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Routine;
import dev.tactus.fingerprint.spi.RulesCode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Follows calls: finds the code that each may run, and joins its operands to that code. */
final class Tracer {

  final RulesCode rules;
  final ClassFiles classes;
  final Heap heap;
  final Givens givens;
  final Texts texts = new Texts(this);
  final Signatures signatures;
  final Contexts contexts = new Contexts(this);
  final LambdaCalls lambdas;

  /** Every run, whether the rules lead to it or not. */
  final List<Run> runs = new ArrayList<>();

  /** The one thing that stands for the engines of each class, wherever they are made. */
  final Map<String, Thing> engines = new HashMap<>();

  /** The classes that the rules have code in. */
  final Set<String> ruleClasses = new HashSet<>();

  /** The classes that are built together with the game. */
  final Set<String> module;

  /** What foreign code may be given as a parameter of some type. */
  Function<Type, PossibleValues> strangers;

  private final Map<List<?>, Run> known = new HashMap<>();
  private final Map<Routine, Outline> outlines = new HashMap<>();
  private final Map<String, Boolean> initialised = new LinkedHashMap<>();
  private final Map<List<String>, Optional<Routine>> resolved = new HashMap<>();

  Tracer(RulesCode rules, Set<String> module) {
    this.module = module;
    this.rules = rules;
    classes = rules.classes();
    heap = new Heap(classes, module);
    lambdas = new LambdaCalls(this);
    givens = new Givens(this, rules.decoded());
    signatures = new Signatures(classes);
    strangers = type -> heap.none();
  }

  Outline outline(Routine routine) {
    return outlines.computeIfAbsent(routine, it -> new Outline(it, rules.reach().flow(it)));
  }

  Run run(Routine routine, Scope scope, Context context) {
    return known.computeIfAbsent(
        List.of(routine, scope, context),
        unused -> start(routine, scope, context, outline(routine).running(context.flags())));
  }

  void initialise(String name, Scope from) {
    Boolean wasForeign = initialised.get(name);
    ClassNode type = classes.find(name);
    if (type == null
        || (wasForeign != null && (from.foreign() || !wasForeign))
        || (from.foreign() && !module.contains(name))) {
      return;
    }
    initialised.put(name, from.foreign());
    initialise(type.superName, from);
    Routine routine = classes.declared(name, "<clinit>", "()V");
    if (routine != null) {
      Outline outline = outline(routine);
      BitSet starts = outline.statements();
      for (int start = 0, end; start >= 0; start = end) {
        end = starts.nextSetBit(start + 1);
        var part = new BitSet();
        part.set(start, end < 0 ? outline.code.length : end);
        part.and(outline.running(Map.of()));
        start(routine, Scope.initialiser(name, start, from.foreign()), Context.NONE, part);
      }
    }
  }

  PossibleValues constantsOf(String type, Scope scope) {
    initialise(type, scope);
    PossibleValues constants = heap.none();
    ClassNode own = classes.find(type);
    for (FieldNode field : own == null ? List.<FieldNode>of() : own.fields) {
      if ((field.access & Opcodes.ACC_ENUM) != 0) {
        heap.cell(heap.statics(type), field.name).flowTo(constants);
      }
    }
    return constants;
  }

  Thing create(Step step, Scope scope, String type) {
    step.initialised = type;
    initialise(type, scope);
    Thing engine = engines.get(type);
    return engine != null ? engine : heap.made(step, scope, type, Form.EXACT, "");
  }

  /** Returns the code that {@code call} runs on a thing, or null if it is the platform's. */
  @Nullable Routine resolve(String type, Call call) {
    return type.startsWith("[")
        ? null
        : resolved
            .computeIfAbsent(
                List.of(type, call.name(), call.descriptor()),
                unused ->
                    Optional.ofNullable(classes.resolve(type, call.name(), call.descriptor()))
                        .filter(found -> !found.has(Opcodes.ACC_ABSTRACT)))
            .orElse(null);
  }

  /** Returns whether the game's own code, which includes lambdas, answers a call on a thing. */
  boolean answers(Thing thing, Call call) {
    return LambdaCalls.answers(thing, call) || resolve(thing.type(), call) != null;
  }

  /** Makes {@code step} call something. The receiver, if any, is the first operand. */
  void call(
      Step step, Scope scope, Call call, List<PossibleValues> operands, PossibleValues result) {
    Routine named = resolve(call.owner(), call);
    if (Logging.isOutput(call.owner(), call.name())
        || Logging.isLevelTest(call.owner(), call.name())) {
      texts.log(step, scope, operands);
    } else if (call.dispatch() == Dispatch.VIRTUAL
        && (named == null || !named.has(Opcodes.ACC_PRIVATE))) {
      dispatch(step, scope, call, operands, result);
    } else if (named == null) {
      new PlatformCall(this, step, scope, call, operands).giveResult(result);
    } else if (call.dispatch() == Dispatch.STATIC) {
      if (!named.code().name.contains("lambda$")) {
        step.initialised = named.owner().name;
        initialise(named.owner().name, scope);
      }
      enter(step, scope, named, null, operands, result);
    } else {
      var entries = new Entries(step, scope, operands, result);
      operands.get(0).watch(receiver -> entries.add(receiver, named));
    }
  }

  /** Makes {@code step} run a method in the one context that all such calls share. */
  void callShared(
      Step step,
      Scope scope,
      Routine target,
      Thing receiver,
      @Nullable PossibleValues other,
      PossibleValues result) {
    Run run =
        run(
            target,
            scope,
            new Context(Contexts.isGeneric(target) ? receiver : null, List.of(), Map.of()));
    run.parameter(0).add(receiver);
    if (step.callees.add(run)) {
      run.result.flowTo(result);
      if (other != null) {
        other.flowTo(run.parameter(1));
      }
    }
  }

  private Run start(Routine routine, Scope scope, Context context, BitSet instructions) {
    var run = new Run(routine, scope, context, heap);
    runs.add(run);
    if (!scope.foreign()) {
      ruleClasses.add(routine.owner().name);
    }
    heap.later(() -> new InstructionEffects(this, run).follow(instructions));
    return run;
  }

  private void dispatch(
      Step step, Scope scope, Call call, List<PossibleValues> operands, PossibleValues result) {
    var entries = new Entries(step, scope, operands, result);
    PossibleValues platforms = heap.none();
    operands
        .get(0)
        .watch(
            receiver -> {
              if (!heap.mayBe(receiver, call.owner())) {
                return;
              }
              Routine target = resolve(receiver.type(), call);
              if (LambdaCalls.answers(receiver, call)) {
                lambdas.call(step, scope, receiver, operands, result);
              } else if (target != null) {
                entries.add(receiver, target);
              } else if (receiver.form() == Form.EXACT || classes.find(receiver.type()) == null) {
                if (platforms.things().isEmpty()) {
                  new PlatformCall(this, step, scope, call, replaceFirst(operands, platforms))
                      .giveResult(result);
                }
                platforms.add(receiver);
              }
            });
  }

  /** Makes {@code step} run {@code target}, and returns where its receivers go. */
  private PossibleValues enter(
      Step step,
      Scope scope,
      Routine target,
      @Nullable Thing owner,
      List<PossibleValues> operands,
      PossibleValues result) {
    PossibleValues first = heap.none();
    boolean makesEngine = target.is("<init>") && engines.containsKey(target.owner().name);
    // What an engine really holds is known. Its makers only tell which statics it shares that with.
    List<PossibleValues> passed =
        makesEngine
            ? operands.stream().map(all -> all.only(it -> it.scope().isConstant())).toList()
            : operands;
    List<PossibleValues> given =
        target.has(Opcodes.ACC_STATIC) ? passed : replaceFirst(passed, first);
    Runnable follow =
        () -> {
          Run run =
              run(
                  target,
                  makesEngine ? Scope.ENGINE : scopeOf(target, owner, scope),
                  contexts.of(step, target, owner));
          step.callees.add(run);
          join(run, given, 0, result);
        };
    String name = target.owner().name;
    if (!scope.foreign() || module.contains(name) || ruleClasses.contains(name)) {
      follow.run();
    } else {
      // A server's or a view's libraries are vast, and matter only if they are given a constant.
      PossibleValues constants = heap.none();
      given.forEach(operand -> operand.only(Tracer::isConstantOfRules).flowTo(constants));
      constants.watch(
          constant -> {
            if (constant == constants.things().get(0)) {
              follow.run();
            }
          });
    }
    return first;
  }

  // A Kotlin constant that is made "by lazy" is the rest of its initialiser, run late.
  private static Scope scopeOf(Routine target, @Nullable Thing receiver, Scope caller) {
    return receiver != null
            && receiver.scope().isConstant()
            && target.owner().name.matches("kotlin/\\w+LazyImpl")
        ? receiver.scope()
        : caller;
  }

  private static boolean isConstantOfRules(Thing thing) {
    return thing.scope().isConstant() && !thing.scope().foreign();
  }

  static void join(Run run, List<PossibleValues> operands, int from, PossibleValues result) {
    for (int at = from; at < operands.size(); at++) {
      operands.get(at).flowTo(run.parameter(at));
    }
    run.result.flowTo(result);
  }

  static List<PossibleValues> replaceFirst(List<PossibleValues> operands, PossibleValues first) {
    var replaced = new ArrayList<>(operands);
    replaced.set(0, first);
    return replaced;
  }

  /** The methods that one call has been found to run. */
  private final class Entries {
    private final Step step;
    private final Scope scope;
    private final List<PossibleValues> operands;
    private final PossibleValues result;
    private final Map<Object, PossibleValues> receivers = new HashMap<>(2);

    Entries(Step step, Scope scope, List<PossibleValues> operands, PossibleValues result) {
      this.step = step;
      this.scope = scope;
      this.operands = operands;
      this.result = result;
    }

    void add(Thing receiver, Routine target) {
      Thing owner = Contexts.isGeneric(target) ? receiver : null;
      receivers
          .computeIfAbsent(
              owner == null ? target : owner,
              unused -> enter(step, scope, target, owner, operands, result))
          .add(receiver);
    }
  }
}
