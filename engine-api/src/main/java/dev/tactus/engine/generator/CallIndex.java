package dev.tactus.engine.generator;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Who calls whom, among a set of classes. Each is parsed only if its bytes have a wanted name. */
final class CallIndex {
  /** An instruction, and the method that has it. */
  record Site(MethodFlow flow, AbstractInsnNode instruction) {}

  private final ClassLibrary library;
  private final Set<String> scope;
  private final Map<MethodNode, MethodFlow> flows = new HashMap<>();
  private final Map<String, List<String>> mentions = new HashMap<>();

  CallIndex(ClassLibrary library, Set<String> scope) {
    this.library = library;
    this.scope = scope;
  }

  List<String> mentioning(String word) {
    return mentions.computeIfAbsent(
        word, unused -> scope.stream().filter(name -> library.mentions(name, word)).toList());
  }

  /** Returns the wanted instructions of the classes that mention {@code word}. */
  List<Site> sites(String word, Predicate<AbstractInsnNode> wanted) {
    List<Site> found = new ArrayList<>();
    for (String name : mentioning(word)) {
      ClassNode type = library.node(name);
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (wanted.test(instruction)) {
            found.add(new Site(flow(type, method), instruction));
          }
        }
      }
    }
    return found;
  }

  private MethodFlow flow(ClassNode type, MethodNode method) {
    return flows.computeIfAbsent(method, unused -> new MethodFlow(type, method));
  }

  /** Returns every call that may run a method, or null if it may be called from elsewhere. */
  @Nullable List<Site> callers(MethodFlow callee) {
    MethodNode method = callee.method;
    String owner = callee.owner.name;
    boolean isConstructor = method.name.equals("<init>");
    if (!isConstructor && isDeclaredOutside(library.load(owner), method.name)) {
      return null;
    }
    List<Site> found =
        sites(
            isConstructor ? owner : method.name,
            instruction ->
                instruction instanceof MethodInsnNode call
                    ? mayRun(call.owner, call.name, call.desc, owner, method)
                    : instruction instanceof InvokeDynamicInsnNode site
                        && Stream.of(site.bsmArgs)
                            .anyMatch(
                                argument ->
                                    argument instanceof Handle it
                                        && mayRun(
                                            it.getOwner(),
                                            it.getName(),
                                            it.getDesc(),
                                            owner,
                                            method)));
    return found.stream().allMatch(site -> site.instruction instanceof MethodInsnNode)
        ? found
        : null;
  }

  private boolean isDeclaredOutside(@Nullable Class<?> type, String name) {
    return type != null
        && ((!scope.contains(ClassLibrary.nameOf(type))
                && Stream.of(type.getDeclaredMethods()).anyMatch(it -> it.getName().equals(name)))
            || isDeclaredOutside(type.getSuperclass(), name)
            || Stream.of(type.getInterfaces()).anyMatch(it -> isDeclaredOutside(it, name)));
  }

  private boolean mayRun(
      String calledOwner, String name, String descriptor, String owner, MethodNode method) {
    if (!name.equals(method.name) || !descriptor.equals(method.desc)) {
      return false;
    }
    if (calledOwner.equals(owner) || name.equals("<init>")) {
      return calledOwner.equals(owner);
    }
    Class<?> called = library.load(calledOwner);
    Class<?> declaring = library.load(owner);
    return called != null
        && declaring != null
        && (called.isAssignableFrom(declaring)
            || declaring.isAssignableFrom(called)
            || (called.isInterface() && !Modifier.isFinal(declaring.getModifiers())));
  }

  /** Returns every method that a call may run, or null if it may run one that is not known. */
  @Nullable List<MethodFlow> targets(String owner, String name, String descriptor) {
    Class<?> called = scope.contains(owner) ? library.load(owner) : null;
    if (called == null
        || (!name.equals("<init>") && isDeclaredOutside(called, name))
        || (called.isInterface() && hasLambdas(name))) {
      return null;
    }
    List<MethodFlow> found = new ArrayList<>();
    for (String candidate : name.equals("<init>") ? List.of(owner) : mentioning(name)) {
      ClassNode type = library.node(candidate);
      for (MethodNode method : type.methods) {
        if (method.instructions.size() > 0 && mayRun(owner, name, descriptor, candidate, method)) {
          found.add(flow(type, method));
        }
      }
    }
    return found.isEmpty() ? null : found;
  }

  private boolean hasLambdas(String name) {
    return !sites(name, it -> it instanceof InvokeDynamicInsnNode site && site.name.equals(name))
        .isEmpty();
  }
}
