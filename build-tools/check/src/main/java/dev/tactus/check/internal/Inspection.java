package dev.tactus.check.internal;

import dev.tactus.check.Problem;
import dev.tactus.check.internal.trace.Step;
import dev.tactus.check.internal.trace.Thing;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.check.spi.ModuleClasses;
import dev.tactus.engine.Game;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Corrections;
import dev.tactus.fingerprint.spi.Routine;
import dev.tactus.fingerprint.spi.RulesCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/** Shows every step that can affect a match to every inspector. */
public final class Inspection {
  private static final Pattern CORRECTABLE =
      Pattern.compile("Use (GameMath|StrictMath)\\.|^new Hash(Map|Set) has an order");

  private final RulesCode rules;
  private final Set<String> module;
  private final Trace trace;
  private final Set<AbstractInsnNode> reported = new HashSet<>();
  private final Map<String, Problem> problemsByPlace = new LinkedHashMap<>();

  private Inspection(Game<?, ?> game) {
    rules = RulesCode.of(game);
    var allowed = new AllowList(rules.classes());
    module = ModuleClasses.of(game);
    trace = new Trace(game, rules, module, allowed::allows);
  }

  /** Returns the problems of {@code game}. */
  public static List<Problem> of(Game<?, ?> game) {
    var inspection = new Inspection(game);
    inspection.inspectCode();
    var problems = new ArrayList<>(inspection.problemsByPlace.values());
    if (problems.isEmpty()) {
      problems.addAll(inspection.inspectHeldValues(game));
    }
    return problems;
  }

  private void inspectCode() {
    ClassFiles classes = rules.classes();
    var holdings = new Holdings(trace, classes);
    var sharedData = new SharedData(trace, classes, holdings, module);
    var unstable = new UnstableValues(classes, holdings);
    List<MistakeFinder> inspectors =
        List.of(
            new LibraryUse(trace, rules),
            new AssetUse(classes),
            sharedData,
            new SideEffects(trace, holdings),
            new LoadOrder(trace, classes),
            new Identities(trace, classes));
    var orderings = new Orderings(rules, trace);
    Set<Routine> seen = new HashSet<>();
    for (Step step : trace.steps()) {
      for (MistakeFinder inspector : inspectors) {
        inspector.inspect(step).ifPresent(message -> report(step, step.instruction(), message));
      }
      for (Thing value : unstable.usedBy(step)) {
        Step source = Objects.requireNonNullElse(value.origin(), step);
        report(source, source.instruction(), unstable.explain(value, source, step));
      }
      if (seen.add(step.routine())) {
        orderings.inspect(step.routine()).forEach((at, message) -> report(step, at, message));
        Handlers.inspect(step.routine(), trace, classes)
            .forEach((at, message) -> report(step, at, message));
      }
    }
    for (Step step : trace.otherSteps()) {
      sharedData.inspectOther(step).ifPresent(message -> report(step, step.instruction(), message));
    }
  }

  // What an engine's constructor is given was made by code that the rules do not reach.
  private List<Problem> inspectHeldValues(Game<?, ?> game) {
    return rules.held().types().stream()
        .flatMap(type -> RuleAdvice.forHeld(type).stream())
        .distinct()
        .map(message -> new Problem("The engines of " + game, 0, message, List.of()))
        .toList();
  }

  /** Reports an instruction of the method that {@code step} is in. */
  private void report(Step step, AbstractInsnNode instruction, String message) {
    var place = Place.of(step.routine(), instruction);
    var path = new ArrayList<>(List.of(place.frame()));
    for (Step caller = step.caller(); caller != null; caller = caller.caller()) {
      if (reported.contains(caller.instruction())) {
        // The way here is itself the mistake.
        return;
      }
      if (!caller.routine().has(Opcodes.ACC_BRIDGE) && !caller.isLambdaCall()) {
        path.add(Place.of(caller.routine(), caller.instruction()).frame());
      }
    }
    reported.add(instruction);
    Step own = step;
    while (own != null && !module.contains(own.routine().owner().name)) {
      own = own.caller();
    }
    // A line in a library cannot be edited, so the error is at the call that leads there.
    boolean isInLibrary = own != null && !own.equals(step);
    Place shown = (own != null && isInLibrary) ? Place.of(own) : place;
    String text = isInLibrary ? message + aboutLibrary(place, message) : message;
    problemsByPlace.putIfAbsent(
        shown.routine().owner().name + ":" + (shown.line() > 0 ? shown.line() : message),
        new Problem(shown.file(), shown.line(), text, path));
  }

  private static String aboutLibrary(Place place, String message) {
    ClassNode type = place.routine().owner();
    boolean isCorrectable =
        !Corrections.isMarked(type)
            && !type.name.startsWith("kotlin/")
            && (Corrector.hasReplacementsFor(type.name) || CORRECTABLE.matcher(message).find());
    return " That is at "
        + place
        + ". If the library is not yours to change, "
        + (isCorrectable ? "name it in the plugin's <correct>." : "do without this call.");
  }
}
