package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Run.Context;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.Routine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Follows the rest of a game's module, in which anything may be called with anything. */
final class Surroundings {
  private final Tracer tracer;
  private final Heap heap;
  private final List<ClassNode> module;
  private final Map<String, PossibleValues> objects = new HashMap<>();

  Surroundings(Tracer tracer) {
    this.tracer = tracer;
    heap = tracer.heap;
    module = tracer.module.stream().map(tracer.classes::find).filter(it -> it != null).toList();
    tracer.strangers = this::objectsOf;
  }

  /** Starts from every method that the rules and their initialisers do not account for. */
  void follow() {
    Set<Routine> reached =
        tracer.runs.stream()
            .filter(run -> !run.isLambdaCall)
            .map(run -> run.routine)
            .collect(Collectors.toSet());
    for (ClassNode type : module) {
      tracer.initialise(type.name, Scope.OUTSIDE);
      for (MethodNode method : type.methods) {
        var routine = new Routine(type, method);
        if (!routine.has(Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)
            && !routine.is("<clinit>")
            && !(routine.is("<init>") && tracer.engines.containsKey(type.name))
            && !reached.contains(routine)) {
          start(routine);
        }
      }
    }
  }

  private void start(Routine routine) {
    Run run = tracer.run(routine, Scope.OUTSIDE, Context.NONE);
    int position = 0;
    if (!routine.has(Opcodes.ACC_STATIC)) {
      objectsOf(Type.getObjectType(routine.owner().name))
          .only(thing -> !routine.is("<init>") || thing.scope().equals(Scope.OUTSIDE))
          .flowTo(run.parameter(position++));
    }
    for (Type parameter : Type.getArgumentTypes(routine.code().desc)) {
      objectsOf(parameter).flowTo(run.parameter(position++));
    }
  }

  private PossibleValues objectsOf(Type type) {
    String name = type.getInternalName();
    if (type.getSort() != Type.OBJECT || ClassFiles.isJdk(name)) {
      return heap.none();
    }
    return objects.computeIfAbsent(name, this::findObjects);
  }

  private PossibleValues findObjects(String name) {
    PossibleValues found = heap.none();
    // What a server's set-up puts into the state, the rules will meet.
    tracer.givens.classes().stream()
        .filter(type -> tracer.classes.ancestors(ClassFiles.nameOf(type)).contains(name))
        .forEach(type -> tracer.givens.of(type, Scope.PLAY).flowTo(found));
    for (ClassNode type : module) {
      if (!tracer.classes.ancestors(type.name).contains(name)) {
        continue;
      }
      if ((type.access & Opcodes.ACC_ENUM) != 0) {
        tracer.constantsOf(type.name, Scope.OUTSIDE).flowTo(found);
      } else if ((type.access & Opcodes.ACC_ABSTRACT) == 0) {
        found.add(
            tracer.engines.containsKey(type.name)
                ? tracer.engines.get(type.name)
                : heap.thing(
                    List.of(Surroundings.class, type.name),
                    () -> new Thing(type.name, Form.EXACT, Scope.OUTSIDE)));
      }
    }
    return found;
  }
}
