package dev.tactus.fingerprint.spi;

import dev.tactus.fingerprint.spi.Call.Dispatch;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The methods that can run, given some objects to start from. A virtual call leads only to classes
 * that reached code creates, so a renderer's implementation of a shared interface stays out.
 *
 * <p>The order of discovery depends only on the code that is reached.
 */
public final class Reach {
  private final ClassFiles classes;
  private final Map<Routine, @Nullable Site> causes = new LinkedHashMap<>();
  private final Deque<Routine> pending = new ArrayDeque<>();
  private final Set<ClassNode> instantiated = new LinkedHashSet<>();
  private final Set<String> lambdaTypes = new LinkedHashSet<>();
  private final Set<String> initialised = new HashSet<>();
  private final Map<Call, Site> virtualCalls = new LinkedHashMap<>();
  private final Map<Call, Set<Routine>> targetsByCall = new HashMap<>();
  private final Map<Routine, Flow> flows = new HashMap<>();
  private final Set<Routine> callbacks = new LinkedHashSet<>();

  /** An instruction in a method. */
  public record Site(Routine routine, AbstractInsnNode instruction) {}

  Reach(ClassFiles classes) {
    this.classes = classes;
  }

  /** Returns every method that can run, in order of discovery. */
  public Set<Routine> methods() {
    return causes.keySet();
  }

  /** Returns the classes of which objects can exist. */
  public Set<ClassNode> instantiated() {
    return instantiated;
  }

  /** Returns the methods that Tactus or the JDK may call, such as an engine's. */
  public Set<Routine> callbacks() {
    return callbacks;
  }

  /** Returns the instruction that first led to {@code routine}, or null if it is a root. */
  public @Nullable Site cause(Routine routine) {
    return causes.get(routine);
  }

  /** Returns how values move through {@code routine}. */
  public Flow flow(Routine routine) {
    return flows.computeIfAbsent(routine, unused -> new Flow(routine, classes));
  }

  /** Returns the game's own methods that {@code call} may run. */
  public Set<Routine> targets(Call call) {
    return targetsByCall.computeIfAbsent(call, this::findTargets);
  }

  private Set<Routine> findTargets(Call call) {
    var targets = new LinkedHashSet<Routine>();
    Routine named = classes.resolve(call.owner(), call.name(), call.descriptor());
    if (call.dispatch() != Dispatch.VIRTUAL || (named != null && named.has(Opcodes.ACC_PRIVATE))) {
      return named == null ? targets : Set.of(named);
    }
    for (String type : receiverTypes()) {
      Routine target = dispatch(type, call);
      if (target != null) {
        targets.add(target);
      }
    }
    return targets;
  }

  /** Starts from an object, made by one of the constructors whose descriptor passes the test. */
  void addObject(String name, Predicate<String> constructors) {
    ClassNode type = classes.find(name);
    if (type != null) {
      instantiate(name, null);
      type.methods.stream()
          .filter(method -> method.name.equals("<init>") && constructors.test(method.desc))
          .sorted(Comparator.comparing(method -> method.desc))
          .forEach(method -> reach(new Routine(type, method), null));
    }
  }

  /** Starts from every lambda of one functional interface that a class creates. */
  void addLambdas(String host, String shape) {
    ClassNode type = classes.find(host);
    for (MethodNode method : type == null ? List.<MethodNode>of() : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (type != null
            && instruction instanceof InvokeDynamicInsnNode lambda
            && Type.getReturnType(lambda.desc).equals(Type.getObjectType(shape))) {
          followCall(new Site(new Routine(type, method), lambda));
        }
      }
    }
  }

  /** Follows everything that was added. */
  void complete() {
    while (!pending.isEmpty()) {
      Routine routine = pending.remove();
      for (AbstractInsnNode instruction : routine.code().instructions) {
        follow(new Site(routine, instruction));
      }
    }
  }

  private void follow(Site site) {
    AbstractInsnNode instruction = site.instruction();
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.NEW) {
      instantiate(((TypeInsnNode) instruction).desc, site);
    } else if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) {
      var field = classes.resolve((FieldInsnNode) instruction);
      if (field != null) {
        initialise(field.owner().name, site);
      }
    } else {
      followCall(site);
    }
    for (Type shown : Text.typesShown(site, this)) {
      if (shown.getSort() == Type.OBJECT) {
        String descriptor = "()Ljava/lang/String;";
        String type =
            Text.showsItems(shown, classes) ? "java/lang/Object" : shown.getInternalName();
        call(new Call(type, "toString", descriptor, Dispatch.VIRTUAL), site);
      }
    }
  }

  private void followCall(Site site) {
    Call call = Call.of(site.instruction());
    if (call == null) {
      return;
    }
    if (site.instruction() instanceof InvokeDynamicInsnNode lambda) {
      String shape = Type.getReturnType(lambda.desc).getInternalName();
      if (lambdaTypes.add(shape)) {
        dispatchEarlierCalls(shape);
      }
      if (call.name().equals("<init>")) {
        instantiate(call.owner(), site);
      }
    }
    // Text knows better than the call which objects a toString is for, and whether it matters.
    if (!call.isToString()) {
      call(call, site);
    }
  }

  private void call(Call call, Site site) {
    if (call.dispatch() == Dispatch.VIRTUAL && virtualCalls.putIfAbsent(call, site) != null) {
      return;
    }
    for (Routine target : targets(call)) {
      // The class of a lambda's body was initialised by whatever made the lambda.
      if (call.dispatch() == Dispatch.STATIC && !target.code().name.startsWith("lambda$")) {
        initialise(target.owner().name, site);
      }
      reach(target, site);
    }
  }

  private void instantiate(String name, @Nullable Site site) {
    ClassNode type = classes.find(name);
    if (type != null && instantiated.add(type)) {
      initialise(name, site);
      for (Call call : platformMethods(name)) {
        Routine callback = dispatch(name, call);
        if (callback != null) {
          callbacks.add(callback);
          reach(callback, site);
        }
      }
      dispatchEarlierCalls(name);
    }
  }

  private void dispatchEarlierCalls(String type) {
    targetsByCall.clear();
    virtualCalls.forEach((call, site) -> reach(dispatch(type, call), site));
  }

  /** Returns what the platform may call on an object. It calls toString only when asked to. */
  private List<Call> platformMethods(String name) {
    var calls = new ArrayList<Call>();
    for (String ancestor : classes.ancestors(name)) {
      Class<?> platform = classes.platformClass(ancestor);
      Method[] methods = platform == null ? new Method[0] : platform.getDeclaredMethods();
      Arrays.stream(methods)
          .filter(method -> (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0)
          .filter(method -> !method.getName().equals("toString"))
          .map(it -> new Call(name, it.getName(), Type.getMethodDescriptor(it), Dispatch.VIRTUAL))
          .forEach(calls::add);
    }
    calls.sort(Comparator.comparing(Call::name).thenComparing(Call::descriptor));
    return calls;
  }

  private void initialise(String name, @Nullable Site site) {
    if (initialised.add(name)) {
      for (String ancestor : classes.ancestors(name)) {
        reach(classes.declared(ancestor, "<clinit>", "()V"), site);
      }
    }
  }

  private @Nullable Routine dispatch(String type, Call call) {
    Routine target =
        classes.ancestors(type).contains(call.owner())
            ? classes.resolve(type, call.name(), call.descriptor())
            : null;
    return target == null || target.has(Opcodes.ACC_ABSTRACT) ? null : target;
  }

  private List<String> receiverTypes() {
    var types = new ArrayList<>(lambdaTypes);
    instantiated.forEach(type -> types.add(type.name));
    return types;
  }

  private void reach(@Nullable Routine routine, @Nullable Site cause) {
    if (routine != null && !causes.containsKey(routine)) {
      causes.put(routine, cause);
      pending.add(routine);
    }
  }
}
