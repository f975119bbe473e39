package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Thing;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.check.internal.trace.Trace;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.ClassFiles.DeclaredField;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;

/** Knows what holds each thing: the state, a static field or an engine. */
final class Holdings {
  private final ClassFiles classes;
  private final Set<Thing> state;
  private final Set<Thing> stateAndDerived;
  private final Set<Thing> holders;
  private final Map<Thing, String> constants = new HashMap<>();

  Holdings(Trace trace, ClassFiles classes) {
    this.classes = classes;
    state = reachedFrom(trace.states().things(), false);
    stateAndDerived = reachedFrom(trace.states().things(), true);
    holders = new HashSet<>(trace.constantHolders());
    var open = new ArrayDeque<>(trace.constantHolders());
    while (!open.isEmpty()) {
      Thing holder = open.remove();
      holder
          .cells()
          .forEach(
              (cell, values) -> {
                for (Thing part : cell.equals("$VALUES") ? Set.<Thing>of() : values.things()) {
                  if (constants.putIfAbsent(part, describe(holder, cell)) == null) {
                    open.add(part);
                  }
                }
              });
    }
  }

  /** Returns whether a snapshot would hold a cell of a thing. */
  boolean isState(Thing thing, String cell) {
    return state.contains(thing) && !isDerived(thing, cell);
  }

  /** Returns whether a cell is kept beside the state, and is never copied, hashed or sent. */
  boolean isDerived(Thing thing, String cell) {
    DeclaredField declared = field(thing, cell);
    return (declared != null && (declared.field().access & Opcodes.ACC_TRANSIENT) != 0)
        || (!state.contains(thing) && stateAndDerived.contains(thing));
  }

  /** Returns whether the cells of a thing are a class's statics or an engine's fields. */
  boolean isHolder(Thing thing) {
    return holders.contains(thing);
  }

  /**
   * SourceNames the static field, or the engine's field, that a cell of a constant is or belongs
   * to.
   */
  String describe(Thing thing, String cell) {
    if (!isHolder(thing)) {
      return constants.getOrDefault(
          thing, "a constant of " + SourceNames.simple(thing.scope().owner()));
    }
    return (thing.form() == Form.STATICS ? "the static field " : "the engine's field ")
        + SourceNames.member(thing.type(), cell);
  }

  @Nullable DeclaredField field(Thing thing, String cell) {
    return cell.startsWith("#") || thing.type().startsWith("[")
        ? null
        : classes.resolve(new FieldInsnNode(Opcodes.GETFIELD, thing.type(), cell, ""));
  }

  private Set<Thing> reachedFrom(Collection<Thing> roots, boolean throughDerived) {
    var found = new HashSet<>(roots);
    for (var open = new ArrayDeque<>(roots); !open.isEmpty(); ) {
      Thing holder = open.remove();
      holder
          .cells()
          .forEach(
              (cell, values) -> {
                DeclaredField declared = field(holder, cell);
                if (throughDerived
                    || declared == null
                    || (declared.field().access & Opcodes.ACC_TRANSIENT) == 0) {
                  values.things().stream()
                      .filter(part -> !part.scope().isConstant() && found.add(part))
                      .forEach(open::add);
                }
              });
    }
    return found;
  }
}
