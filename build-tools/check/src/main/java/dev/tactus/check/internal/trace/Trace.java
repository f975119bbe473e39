package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Run.Context;
import dev.tactus.check.internal.trace.Scope.Kind;
import dev.tactus.check.internal.trace.Step.Access;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.Call.Dispatch;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Routine;
import dev.tactus.fingerprint.spi.RulesCode;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** All that a game's rules, and the rest of its module, were found to do. */
public final class Trace {
  private record Cell(Thing holder, String name) {}

  private final Tracer tracer;
  private final Heap heap;
  private final PossibleValues engines;
  private final PossibleValues states;
  private final Deque<Run> pending = new ArrayDeque<>();
  private final Set<Run> seen = new HashSet<>();
  private final Set<Cell> read = new HashSet<>();
  private final List<Step> steps = new ArrayList<>();
  private final List<Step> otherSteps = new ArrayList<>();

  /**
   * Follows {@code game}.
   *
   * @param module the internal names of the classes that are built together with it
   * @param isAllowed whether rules may make a call into the platform
   */
  public Trace(Game<?, ?> game, RulesCode rules, Set<String> module, Predicate<Call> isAllowed) {
    tracer = new Tracer(rules, module);
    tracer.texts.isAllowed = isAllowed;
    heap = tracer.heap;
    engines = heap.none();
    states = tracer.givens.of(game.stateCodec().type(), Scope.PLAY);
    var held = new HeldThings(tracer);
    game.engines().forEach(engine -> held.add(engine, "", engines));
    var roots = new ArrayList<>(startEngines(game));
    roots.addAll(startCodecs());
    heap.settle();
    roots.addAll(held.constructors);
    new Surroundings(tracer).follow();
    heap.settle();
    collect(roots);
  }

  /** Returns the steps that can affect a match, nearest to the engines first. */
  public List<Step> steps() {
    return steps;
  }

  /** Returns the steps of views, bots and servers, and of initialisers that rules do not need. */
  public List<Step> otherSteps() {
    return otherSteps;
  }

  /** Returns whether the rules read a cell of a constant. */
  public boolean isRead(Thing holder, String cell) {
    return read.contains(new Cell(holder, cell));
  }

  public PossibleValues states() {
    return states;
  }

  /** Returns what holds the constants: the statics of each class, and then the engines. */
  public List<Thing> constantHolders() {
    var holders = new ArrayList<>(heap.allStatics());
    holders.addAll(engines.things());
    return holders;
  }

  public Outline outline(Routine routine) {
    return tracer.outline(routine);
  }

  private List<Run> startEngines(Game<?, ?> game) {
    var event = new Thing("dev/tactus/engine/Event", Form.EXACT, Scope.PLAY);
    tracer.givens.of(game.inputCodec().type(), Scope.PLAY).flowTo(heap.cell(event, Thing.ITEMS));
    var roots = new ArrayList<Run>();
    Method[] methods = Engine.class.getDeclaredMethods();
    Arrays.sort(methods, Comparator.comparing(Method::getName));
    for (Method method : methods) {
      String descriptor = Type.getMethodDescriptor(method);
      var call =
          new Call(ClassFiles.nameOf(Engine.class), method.getName(), descriptor, Dispatch.VIRTUAL);
      for (Thing engine : engines.things()) {
        Routine target = tracer.resolve(engine.type(), call);
        if (target != null) {
          Scope scope = target.is("validate") ? Scope.PLAY.enter(Kind.VALIDATE) : Scope.PLAY;
          Run run = tracer.run(target, scope, Context.NONE);
          run.parameter(0).add(engine);
          states.flowTo(run.parameter(1));
          run.parameter(2).add(event);
          Class<?> last = method.getParameterTypes()[method.getParameterCount() - 1];
          tracer.givens.of(last, Scope.PLAY).flowTo(run.parameter(2));
          roots.add(run);
        }
      }
    }
    return roots;
  }

  /** Starts from what a codec calls: constructors, and whatever a set or a map asks of its keys. */
  private List<Run> startCodecs() {
    var roots = new ArrayList<Run>();
    for (Class<?> type : tracer.givens.classes()) {
      ClassNode code = tracer.classes.find(ClassFiles.nameOf(type));
      PossibleValues objects = tracer.givens.of(type, Scope.PLAY);
      tracer.initialise(ClassFiles.nameOf(type), Scope.PLAY);
      for (MethodNode method : code == null ? List.<MethodNode>of() : code.methods) {
        var routine = new Routine(Objects.requireNonNull(code), method);
        if (routine.is("<init>")
            && !type.isEnum()
            && (type.isRecord() || method.desc.equals("()V"))) {
          Run run = tracer.run(routine, Scope.PLAY, Context.NONE);
          objects.flowTo(run.parameter(0));
          var components = type.getRecordComponents();
          for (int at = 0; components != null && at < components.length; at++) {
            tracer
                .givens
                .of(components[at].getGenericType(), Scope.PLAY)
                .flowTo(run.parameter(at + 1));
          }
          roots.add(run);
        } else if (method.name.matches("equals|hashCode|compareTo")) {
          Step keyed =
              tracer.lambdas.step(
                  routine, method.instructions.getFirst(), Scope.PLAY, Context.NONE);
          new Comparisons(tracer, keyed, Scope.PLAY).add(objects);
          roots.add(keyed.run);
        }
      }
    }
    return roots;
  }

  // A statement of an initialiser matters only if something that matters reads what it wrote.
  private void collect(List<Run> roots) {
    Map<Scope, Run> statements = new HashMap<>();
    for (Run run : tracer.runs) {
      if (run.routine.is("<clinit>") && !run.isLambdaCall) {
        statements.put(run.scope, run);
      }
    }
    Map<Cell, Set<Run>> writers = new HashMap<>();
    for (Run run : tracer.runs) {
      Run statement = statements.get(run.scope.root());
      for (Step step : statement == null || run.scope.foreign() ? List.<Step>of() : run.steps) {
        for (Cell cell : constantCells(step.writes)) {
          writers.computeIfAbsent(cell, unused -> new LinkedHashSet<>()).add(statement);
        }
      }
    }
    roots.forEach(root -> visit(root, null));
    while (!pending.isEmpty()) {
      for (Step step : pending.remove().steps) {
        steps.add(step);
        step.callees.forEach(callee -> visit(callee, step));
        boolean onlyLogs = step.scope().find(Kind.LOG) != null;
        for (Cell cell : constantCells(onlyLogs ? List.of() : step.reads)) {
          if (read.add(cell)) {
            writers.getOrDefault(cell, Set.of()).forEach(writer -> visit(writer, step));
          }
        }
      }
    }
    for (Run run : tracer.runs) {
      visit(run, null);
      while (!pending.isEmpty()) {
        for (Step step : pending.remove().steps) {
          otherSteps.add(step);
          step.callees.forEach(callee -> visit(callee, step));
        }
      }
    }
  }

  private static List<Cell> constantCells(Collection<Access> accesses) {
    var cells = new ArrayList<Cell>(0);
    for (Access access : accesses) {
      for (Thing holder : access.holders().things()) {
        if (holder.scope().isConstant()) {
          cells.add(new Cell(holder, access.cell()));
        }
      }
    }
    return cells;
  }

  private void visit(Run run, @Nullable Step cause) {
    if (seen.add(run)) {
      run.cause = cause;
      pending.add(run);
    }
  }
}
