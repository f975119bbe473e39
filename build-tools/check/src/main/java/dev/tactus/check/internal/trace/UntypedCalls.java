package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.SignatureType.Variable;
import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.ClassNode;

/** Follows the few methods of the platform whose signatures hide how they move objects. */
final class UntypedCalls {
  private static final String ARRAY = "[Ljava/lang/Object;";

  private final PlatformCall use;
  private final Heap heap;
  private final List<PossibleValues> operands;

  UntypedCalls(PlatformCall use) {
    this.use = use;
    heap = use.tracer.heap;
    operands = use.operands;
  }

  /** Returns whether that is all there is to the call. */
  boolean follow(PossibleValues result) {
    String name = use.call.name();
    String descriptor = use.call.descriptor();
    if (use.member.equals("java/lang/System.arraycopy")) {
      put(itemsOf(operands.get(0)), operands.get(2));
    } else if (use.member.equals("java/util/Arrays.fill")) {
      put(operands.get(operands.size() - 1), operands.get(0));
    } else if (name.equals("clone") && descriptor.startsWith("()")) {
      operands.get(0).watch(original -> result.add(copy(original)));
    } else if (use.member.equals("java/lang/reflect/Array.newInstance")) {
      result.add(heap.made(use.step, use.scope, ARRAY, Form.EXACT, ""));
    } else if (name.equals("toArray") && descriptor.endsWith(ARRAY)) {
      PossibleValues arrays = heap.just(heap.made(use.step, use.scope, ARRAY, Form.EXACT, ""));
      if (descriptor.startsWith("([")) {
        operands.get(1).flowTo(arrays);
      }
      put(itemsOf(operands.get(0)), arrays);
      arrays.flowTo(result);
      return false;
    } else if (use.member.startsWith("dev/tactus/engine/codec/")
        && name.matches("copyInto|fromBytes")) {
      if (name.equals("copyInto")) {
        // A codec never writes to an enum constant.
        use.change(operands.get(2).only(it -> !heap.is(it, "java/lang/Enum")), List.of());
      }
      use.tracer
          .givens
          .of(Object.class, use.scope)
          .only(it -> it.scope().equals(use.scope))
          .flowTo(result);
    } else {
      // An engine that is given to a builder is not run by it.
      return use.member.startsWith("dev/tactus/engine/Game$")
          || use.member.startsWith("dev/tactus/engine/Game.builder");
    }
    return true;
  }

  private PossibleValues itemsOf(PossibleValues holders) {
    PossibleValues items = heap.none();
    use.step.read(holders, Thing.ITEMS);
    holders.watch(holder -> heap.cell(holder, Thing.ITEMS).flowTo(items));
    return items;
  }

  private void put(PossibleValues items, PossibleValues arrays) {
    use.change(arrays, List.of(new Variable(items, items)));
  }

  private Thing copy(Thing original) {
    if (original.form() == Form.VALUE) {
      return original;
    }
    Thing copy = heap.made(use.step, use.scope, original.type(), original.form(), "");
    var cells = new ArrayList<>(List.of(Thing.slot(0), Thing.slot(1)));
    if (!ClassFiles.isPlatform(original.type())) {
      for (String ancestor : heap.classes.ancestors(original.type())) {
        ClassNode own = heap.classes.find(ancestor);
        if (own != null) {
          own.fields.forEach(field -> cells.add(field.name));
        }
      }
    }
    for (String cell : cells) {
      use.step.read(heap.just(original), cell);
      heap.cell(original, cell).flowTo(heap.cell(copy, cell));
    }
    return copy;
  }
}
