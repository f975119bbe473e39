package dev.tactus.check.internal;

import dev.tactus.check.Problem;
import dev.tactus.engine.Game;
import dev.tactus.fingerprint.internal.Reach.Site;
import dev.tactus.fingerprint.internal.Routine;
import dev.tactus.fingerprint.internal.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** Shows every instruction that the rules can reach to every inspector. */
public final class Inspection {
  private final Rules rules;
  private final Set<Site> reported = new HashSet<>();
  private final Map<String, Problem> problemsByPlace = new LinkedHashMap<>();

  private Inspection(Rules rules) {
    this.rules = rules;
  }

  /** Returns the problems of {@code game}. */
  public static List<Problem> of(Game<?, ?> game) {
    Rules rules = Rules.of(game);
    var inspection = new Inspection(rules);
    inspection.inspectCode();
    var problems = new ArrayList<>(inspection.problemsByPlace.values());
    if (problems.isEmpty()) {
      problems.addAll(inspection.inspectHeldValues(game));
    }
    return problems;
  }

  private void inspectCode() {
    var mutations = new Mutations(rules);
    List<Inspector> inspectors =
        List.of(
            new LibraryUse(rules),
            new SharedData(rules, mutations),
            new ValueUse(rules),
            new Orderings(rules, mutations),
            new Handlers());
    for (Routine routine : rules.reach().methods()) {
      for (AbstractInsnNode instruction : routine.code().instructions) {
        var site = new Site(routine, instruction);
        for (Inspector inspector : inspectors) {
          inspector.inspect(site).ifPresent(message -> report(site, message));
        }
      }
    }
  }

  // What an engine's constructor is given was made by code that the rules do not reach.
  private List<Problem> inspectHeldValues(Game<?, ?> game) {
    return rules.held().types().stream()
        .flatMap(type -> Advice.forHeld(type).stream())
        .distinct()
        .map(message -> new Problem("The engines of " + game, 0, message, List.of()))
        .toList();
  }

  private void report(Site site, String message) {
    var path = new ArrayList<String>();
    for (Site step = site; step != null; step = rules.reach().cause(step.routine())) {
      if (reported.contains(step)) {
        // The way here is itself the mistake.
        return;
      }
      if (path.isEmpty() || !step.routine().has(Opcodes.ACC_BRIDGE)) {
        path.add(frame(step));
      }
    }
    reported.add(site);
    problemsByPlace.putIfAbsent(
        site.routine().owner().name + ":" + (line(site) > 0 ? line(site) : message),
        new Problem(file(site), line(site), message, path));
  }

  private static String frame(Site site) {
    return "%s.%s(%s%s)"
        .formatted(
            site.routine().owner().name.replace('/', '.'),
            site.routine().code().name,
            file(site),
            line(site) > 0 ? ":" + line(site) : "");
  }

  private static String file(Site site) {
    var owner = site.routine().owner();
    return Objects.requireNonNullElse(owner.sourceFile, Names.simple(owner.name) + ".class");
  }

  private static int line(Site site) {
    for (AbstractInsnNode at = site.instruction(); at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }
}
