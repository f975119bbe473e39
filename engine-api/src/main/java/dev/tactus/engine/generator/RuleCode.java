package dev.tactus.engine.generator;

import dev.tactus.engine.GameState;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The code that may run on a state: that of the engines and referees in its module, and all that
 * they reach. It tells which classes an open field may hold, and which constants.
 */
final class RuleCode {
  private static final String ENGINE = "dev/tactus/engine/Engine";
  private static final String REFEREE = "dev/tactus/room/Referee";

  /** Each class that is instantiated, with the classes that do it. */
  final Map<String, Set<String>> instantiated = new TreeMap<>();

  /** The static final fields that are read. */
  final Set<Field> constants = new LinkedHashSet<>();

  /** The classes with code that may run. */
  final Set<String> classes = new TreeSet<>();

  /** The JDK's classes that are called. */
  final Set<String> jdkClasses = new HashSet<>();

  /** Whether a sorted set or map is made with a comparator. */
  boolean sortsByComparator;

  /** Whether the state's own module has rules for it, or else {@code @State} names some. */
  final boolean hasRules;

  private record Routine(String owner, MethodNode method) {}

  private final ClassLibrary library;
  private final Set<MethodNode> reached = new HashSet<>();
  private final Set<String> virtualCalls = new HashSet<>();
  private final Map<String, List<Routine>> uncalled = new HashMap<>();
  private final ArrayDeque<Routine> pending = new ArrayDeque<>();

  RuleCode(ClassLibrary library, Class<?> root) {
    this.library = library;
    String rootName = ClassLibrary.nameOf(root);
    List<String> users =
        library.ownClasses().stream().filter(name -> library.mentions(name, rootName)).toList();
    // A referee only reads a game's state, and its code may be unfit for a browser.
    String role = GameState.class.isAssignableFrom(root) ? ENGINE : REFEREE;
    List<String> rules = new ArrayList<>(users.stream().filter(name -> isA(name, role)).toList());
    included(library, root).forEach(type -> rules.add(ClassLibrary.nameOf(type)));
    hasRules = !rules.isEmpty();
    for (String name : hasRules ? rules : users) {
      if (!library.isPlatform(name)) {
        library.node(name).methods.stream()
            .filter(method -> !hasRules || !method.name.equals("main"))
            .forEach(method -> reach(name, method));
        forEachInherited(name, routine -> reachOnCall(routine, true));
      }
    }
    instantiate(rootName, rootName);
    call(rootName, "<init>", "()V");
    while (!pending.isEmpty()) {
      Routine next = pending.remove();
      next.method.instructions.forEach(instruction -> follow(next.owner, instruction));
    }
  }

  /** Returns the classes in {@code @State(include = ...)}. */
  static List<Class<?>> included(ClassLibrary library, Class<?> root) {
    List<Class<?>> found = new ArrayList<>();
    for (AnnotationNode mark :
        Objects.requireNonNullElse(
            library.node(root).invisibleAnnotations, List.<AnnotationNode>of())) {
      if (mark.desc.equals("Ldev/tactus/engine/State;") && mark.values != null) {
        for (Object type : (List<?>) mark.values.get(1)) {
          Class<?> loaded = library.load(((Type) type).getInternalName());
          if (loaded != null) {
            found.add(loaded);
          }
        }
      }
    }
    return found;
  }

  boolean hasRole(String name) {
    return isA(name, ENGINE) || isA(name, REFEREE);
  }

  private boolean isA(String name, String role) {
    if (name.equals(role) || library.isPlatform(name)) {
      return name.equals(role);
    }
    ClassNode type = library.node(name);
    return type.interfaces.stream().anyMatch(it -> isA(it, role)) || isA(type.superName, role);
  }

  private void follow(String owner, AbstractInsnNode instruction) {
    if (instruction instanceof TypeInsnNode type && type.getOpcode() == Opcodes.NEW) {
      instantiate(type.desc, owner);
    } else if (instruction instanceof MethodInsnNode call) {
      boolean virtual =
          call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
      invoke(call.owner, call.name, call.desc, virtual);
    } else if (instruction instanceof FieldInsnNode read && read.getOpcode() == Opcodes.GETSTATIC) {
      Field field =
          library.isPlatform(read.owner)
              ? null
              : Types.inherited(library.load(read.owner), read.name);
      if (field != null) {
        initialise(ClassLibrary.nameOf(field.getDeclaringClass()));
        if (Modifier.isFinal(field.getModifiers()) && !field.isSynthetic()) {
          constants.add(field);
        }
      }
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      for (Object argument : site.bsmArgs) {
        if (argument instanceof Handle target && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
          if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            instantiate(target.getOwner(), owner);
          }
          boolean virtual =
              target.getTag() == Opcodes.H_INVOKEVIRTUAL
                  || target.getTag() == Opcodes.H_INVOKEINTERFACE;
          invoke(target.getOwner(), target.getName(), target.getDesc(), virtual);
        }
      }
    }
  }

  private void invoke(String owner, String name, String descriptor, boolean virtual) {
    if (owner.startsWith("java/")) {
      jdkClasses.add(owner);
      sortsByComparator |= owner.startsWith("java/util/Tree") && descriptor.contains("Comparator");
    }
    // Even a virtual call may be of a private method, or of a default one on a lambda.
    call(owner, name, descriptor);
    if (virtual && virtualCalls.add(name + descriptor)) {
      uncalled
          .getOrDefault(name + descriptor, List.of())
          .forEach(routine -> reach(routine.owner, routine.method));
    }
  }

  private void call(String owner, String name, String descriptor) {
    if (!library.isPlatform(owner)) {
      ClassNode type = library.node(owner);
      for (MethodNode method : type.methods) {
        if (method.name.equals(name) && method.desc.equals(descriptor)) {
          reach(owner, method);
          return;
        }
      }
      call(type.superName, name, descriptor);
      type.interfaces.forEach(parent -> call(parent, name, descriptor));
    }
  }

  private void instantiate(String name, String creator) {
    if (library.isPlatform(name)) {
      return;
    }
    boolean first = !instantiated.containsKey(name);
    instantiated.computeIfAbsent(name, unused -> new HashSet<>()).add(creator);
    if (first) {
      boolean calledBack = extendsPlatform(name);
      forEachInherited(name, routine -> reachOnCall(routine, calledBack));
    }
  }

  /** The JDK's methods differ between its versions, so any public one may be called back. */
  private boolean extendsPlatform(String name) {
    if (library.isPlatform(name)) {
      return !List.of(
              "java/lang/Object",
              "java/lang/Record",
              "java/lang/Enum",
              "java/lang/Cloneable",
              "java/io/Serializable",
              "java/lang/Comparable",
              "dev/tactus/engine/GameState")
          .contains(name);
    }
    ClassNode type = library.node(name);
    return extendsPlatform(type.superName)
        || type.interfaces.stream().anyMatch(this::extendsPlatform);
  }

  private void forEachInherited(String name, Consumer<Routine> action) {
    if (!library.isPlatform(name)) {
      ClassNode type = library.node(name);
      type.methods.stream()
          .filter(it -> (it.access & Opcodes.ACC_STATIC) == 0 && !it.name.equals("<init>"))
          .forEach(method -> action.accept(new Routine(name, method)));
      forEachInherited(type.superName, action);
      type.interfaces.forEach(parent -> forEachInherited(parent, action));
    }
  }

  private void reachOnCall(Routine routine, boolean calledBack) {
    MethodNode method = routine.method;
    if (virtualCalls.contains(method.name + method.desc)
        || (calledBack && (method.access & Opcodes.ACC_PUBLIC) != 0)) {
      reach(routine.owner, method);
    } else {
      uncalled.computeIfAbsent(method.name + method.desc, unused -> new ArrayList<>()).add(routine);
    }
  }

  private void reach(String owner, MethodNode method) {
    if (reached.add(method)) {
      pending.add(new Routine(owner, method));
      initialise(owner);
    }
  }

  private void initialise(String name) {
    if (classes.add(name)) {
      call(name, "<clinit>", "()V");
    }
  }
}
