package dev.tactus.engine.codec.internal;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;

/**
 * Links the instructions of generated code that the JVM would refuse, because a member is private
 * or final. Each becomes a constant method handle, which compiles to the plain instruction. A
 * browser's compiler checks no access, so its code has none of these.
 */
public final class FieldOpener {
  private FieldOpener() {}

  /**
   * The bootstrap method.
   *
   * @param owner a class's binary name
   * @param member a field's name, or a constructor's descriptor
   */
  public static CallSite link(
      MethodHandles.Lookup caller, String operation, MethodType type, String owner, String member)
      throws ReflectiveOperationException {
    ClassLoader loader = caller.lookupClass().getClassLoader();
    Class<?> holder = Class.forName(owner, false, loader);
    MethodHandle handle =
        switch (operation) {
          case "type" -> MethodHandles.constant(Class.class, holder);
          case "get" -> caller.unreflectGetter(open(holder.getDeclaredField(member)));
          case "set" -> caller.unreflectSetter(open(holder.getDeclaredField(member)));
          case "array" -> MethodHandles.arrayConstructor(holder);
          case "allocate" -> allocator(holder);
          case "construct" -> {
            var parameters = MethodType.fromMethodDescriptorString(member, loader).parameterArray();
            yield caller.unreflectConstructor(open(holder.getDeclaredConstructor(parameters)));
          }
          default -> throw new IllegalArgumentException(operation);
        };
    return new ConstantCallSite(handle.asFixedArity().asType(type));
  }

  /** Makes objects without a constructor, which may not exist and could have side effects. */
  private static MethodHandle allocator(Class<?> type) throws ReflectiveOperationException {
    Class<?> unsafe = Class.forName("sun.misc.Unsafe");
    MethodHandle allocate =
        MethodHandles.lookup().unreflect(unsafe.getMethod("allocateInstance", Class.class));
    return MethodHandles.insertArguments(
        allocate, 0, open(unsafe.getDeclaredField("theUnsafe")).get(null), type);
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}
