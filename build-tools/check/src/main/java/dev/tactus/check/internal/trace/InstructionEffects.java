package dev.tactus.check.internal.trace;

import dev.tactus.check.internal.trace.Thing.Form;
import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.ClassFiles.DeclaredField;
import dev.tactus.fingerprint.spi.Flow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Says how each instruction of one run moves things. */
final class InstructionEffects {
  private final Tracer tracer;
  private final Heap heap;
  private final Run run;
  private final Outline outline;
  private final Map<AbstractInsnNode, PossibleValues> results = new HashMap<>();

  InstructionEffects(Tracer tracer, Run run) {
    this.tracer = tracer;
    this.run = run;
    heap = tracer.heap;
    outline = tracer.outline(run.routine);
  }

  void follow(BitSet instructions) {
    instructions.stream().forEach(at -> follow(outline.code[at], outline.scopeAt(at, run.scope)));
  }

  private void follow(AbstractInsnNode instruction, Scope scope) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof FieldInsnNode access) {
      accessField(run.step(instruction, scope), access);
    } else if (instruction instanceof MethodInsnNode) {
      call(run.step(instruction, scope));
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      link(run.step(instruction, scope), dynamic);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      load(
          run.step(instruction, scope),
          operand(instruction, 0),
          Thing.ITEMS,
          opcode == Opcodes.AALOAD);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      store(
          run.step(instruction, scope),
          operand(instruction, 0),
          Thing.ITEMS,
          opcode == Opcodes.AASTORE ? 2 : -1);
    } else if (instruction instanceof LdcInsnNode constant) {
      if (constant.cst instanceof String) {
        result(instruction).add(heap.value(Heap.STRING));
      } else if (constant.cst instanceof Type type) {
        result(instruction).add(classObject(type.getInternalName(), scope));
      }
    } else {
      followOther(instruction, scope);
    }
  }

  private void followOther(AbstractInsnNode instruction, Scope scope) {
    switch (instruction.getOpcode()) {
      case Opcodes.NEW ->
          result(instruction)
              .add(
                  tracer.create(
                      run.step(instruction, scope), scope, ((TypeInsnNode) instruction).desc));
      case Opcodes.NEWARRAY ->
          createArray(
              run.step(instruction, scope),
              "[" + "ZCFDBSIJ".charAt(((IntInsnNode) instruction).operand - Opcodes.T_BOOLEAN),
              1);
      case Opcodes.ANEWARRAY ->
          createArray(
              run.step(instruction, scope),
              "[" + Type.getObjectType(((TypeInsnNode) instruction).desc).getDescriptor(),
              1);
      case Opcodes.MULTIANEWARRAY -> {
        var array = (MultiANewArrayInsnNode) instruction;
        createArray(run.step(instruction, scope), array.desc, array.dims);
      }
      case Opcodes.CHECKCAST ->
          heap.narrow(
                  operand(instruction, 0), Type.getObjectType(((TypeInsnNode) instruction).desc))
              .flowTo(result(instruction));
      case Opcodes.IRETURN -> run.step(instruction, scope); // So that every comparator has a step.
      case Opcodes.ARETURN -> operand(instruction, 0).flowTo(run.result);
      case Opcodes.ATHROW -> operand(instruction, 0).flowTo(heap.thrown);
      case Opcodes.IF_ACMPEQ, Opcodes.IF_ACMPNE ->
          run.step(instruction, scope).operands = operands(instruction, 2);
      default -> {
        if (!scope.equals(run.scope) && outline.leaksLocal(instruction) != null) {
          run.step(instruction, scope);
        }
      }
    }
  }

  private void accessField(Step step, FieldInsnNode access) {
    Type type = Type.getType(access.desc);
    boolean isObject = type.getSort() >= Type.ARRAY;
    DeclaredField declared = tracer.classes.resolve(access);
    int opcode = access.getOpcode();
    boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
    if (isStatic && declared == null) {
      if (isObject) {
        result(access).add(heap.value(type.getInternalName()));
      }
      return;
    }
    PossibleValues holders = operand(access, 0);
    if (isStatic && declared != null) {
      step.initialised = declared.owner().name;
      tracer.initialise(declared.owner().name, step.scope());
      holders = heap.just(heap.statics(declared.owner().name));
    }
    if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD) {
      load(step, holders, access.name, isObject);
      if (declared != null && declared.field().value instanceof String) {
        result(access).add(heap.value(Heap.STRING));
      }
    } else {
      store(step, holders, access.name, !isObject ? -1 : isStatic ? 0 : 1);
    }
  }

  private void load(Step step, PossibleValues holders, String cell, boolean isObject) {
    step.read(holders, cell);
    if (isObject) {
      PossibleValues result = result(step.instruction());
      holders.watch(holder -> heap.cell(holder, cell).flowTo(result));
    }
  }

  /** Stores an operand, or a primitive if {@code operand} is negative. */
  private void store(Step step, PossibleValues holders, String cell, int operand) {
    if (operand < 0) {
      step.write(holders, cell, null);
    } else {
      PossibleValues stored = operand(step.instruction(), operand);
      step.write(holders, cell, stored);
      holders.watch(holder -> stored.flowTo(heap.cell(holder, cell)));
    }
  }

  private void createArray(Step step, String type, int dimensions) {
    PossibleValues holder = result(step.instruction());
    if (outline.flow.sources(step.instruction(), 0).stream()
        .allMatch(it -> it.getOpcode() == Opcodes.ICONST_0)) {
      holder.add(heap.value(type)); // An empty array cannot change.
      return;
    }
    for (int depth = 0; depth < dimensions; depth++) {
      Thing array = heap.made(step, step.scope(), type.substring(depth), Form.EXACT, "");
      holder.add(array);
      holder = heap.cell(array, Thing.ITEMS);
    }
  }

  // Methods such as EnumSet.allOf and Setup.options turn a class into its objects.
  private Thing classObject(String name, Scope scope) {
    return heap.thing(
        List.of(Class.class, name, scope.foreign()),
        () -> {
          var thing = new Thing("java/lang/Class", Form.DECLARED, Scope.PLAY);
          PossibleValues objects = heap.cell(thing, Thing.ITEMS);
          if (!name.startsWith("[") && tracer.classes.ancestors(name).contains("java/lang/Enum")) {
            heap.later(() -> tracer.constantsOf(name, scope).flowTo(objects));
          }
          tracer.givens.classes().stream()
              .filter(type -> Type.getInternalName(type).equals(name))
              .forEach(
                  type -> heap.later(() -> tracer.givens.of(type, Scope.PLAY).flowTo(objects)));
          return thing;
        });
  }

  private void call(Step step) {
    Call call = Objects.requireNonNull(Call.of(step.instruction()));
    step.operands = operands(step.instruction(), call.operandTypes().size());
    if (!tracer.texts.convert(step, call, result(step.instruction()))) {
      tracer.call(step, step.scope(), call, step.operands, result(step.instruction()));
    }
  }

  private void link(Step step, InvokeDynamicInsnNode dynamic) {
    Type[] types = Type.getArgumentTypes(dynamic.desc);
    List<PossibleValues> operands = operands(dynamic, types.length);
    if (Call.of(dynamic) != null) {
      createLambda(step, dynamic, operands);
    } else if (dynamic.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
      tracer.texts.join(step, List.of(types), operands, result(dynamic));
    } else if (dynamic.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
      var componentTypes = new ArrayList<Type>();
      var components = new ArrayList<PossibleValues>();
      for (Object argument : dynamic.bsmArgs) {
        if (argument instanceof Handle component) {
          PossibleValues values = heap.none();
          step.read(operands.get(0), component.getName());
          operands.get(0).watch(it -> heap.cell(it, component.getName()).flowTo(values));
          componentTypes.add(Type.getType(component.getDesc()));
          components.add(values);
        }
      }
      if (dynamic.name.equals("toString")) {
        tracer.texts.join(step, componentTypes, components, result(dynamic));
      } else {
        var comparisons = new Comparisons(tracer, step, step.scope());
        components.forEach(comparisons::add);
      }
    }
  }

  private void createLambda(
      Step step, InvokeDynamicInsnNode dynamic, List<PossibleValues> captured) {
    String shape = Type.getReturnType(dynamic.desc).getInternalName();
    Thing lambda =
        heap.made(step, step.scope(), shape, Form.FUNCTION, tracer.contexts.flagsOf(step));
    for (int at = 0; at < captured.size(); at++) {
      captured.get(at).flowTo(heap.cell(lambda, Thing.captured(at)));
    }
    result(dynamic).add(lambda);
    if (step.scope().foreign()) {
      // It may be handed to a library that is not followed.
      var arguments = new ArrayList<>(captured);
      for (Type parameter : ((Type) dynamic.bsmArgs[2]).getArgumentTypes()) {
        arguments.add(tracer.strangers.apply(parameter));
      }
      tracer.lambdas.follow(
          tracer.lambdas.step(run.routine, dynamic, Scope.OUTSIDE, Run.Context.NONE), arguments);
    }
  }

  private List<PossibleValues> operands(AbstractInsnNode instruction, int count) {
    return IntStream.range(0, count).mapToObj(at -> operand(instruction, at)).toList();
  }

  private PossibleValues operand(AbstractInsnNode instruction, int position) {
    Set<AbstractInsnNode> sources = outline.flow.sources(instruction, position);
    if (sources.size() == 1) {
      return result(sources.iterator().next());
    }
    PossibleValues merged = heap.none();
    // In a fixed order, so that the same game always gets the same report.
    sources.stream()
        .sorted(Comparator.comparingInt(this::rank))
        .forEach(source -> result(source).flowTo(merged));
    return merged;
  }

  private int rank(AbstractInsnNode source) {
    return source instanceof Flow.Parameter parameter
        ? -2 - parameter.position()
        : source instanceof Flow.Caught ? -1 : outline.indexOf(source);
  }

  private PossibleValues result(AbstractInsnNode source) {
    return results.computeIfAbsent(
        source,
        unused -> {
          if (source instanceof Flow.Parameter parameter) {
            return heap.narrow(run.parameter(parameter.position()), parameter.type());
          } else if (source instanceof Flow.Caught caught) {
            PossibleValues exceptions = heap.narrow(heap.thrown, caught.type());
            PossibleValues all = heap.just(heap.value("java/lang/Throwable"));
            exceptions.flowTo(all);
            return all;
          }
          return heap.none();
        });
  }
}
