package dev.tactus.fingerprint.spi;

import dev.tactus.engine.codec.Codec;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads the classes of a game and of its libraries. Names are internal ones, with slashes. */
public final class ClassFiles {
  private static final Set<String> JDK_PACKAGES =
      ModuleLayer.boot().modules().stream()
          .filter(module -> module.getName().matches("(java|jdk)\\..*"))
          .flatMap(module -> module.getPackages().stream())
          .map(name -> name.replace('.', '/'))
          .collect(Collectors.toUnmodifiableSet());

  private final ClassLoader loader;
  private final Map<String, Optional<ClassNode>> parsed = new HashMap<>();
  private final Map<String, Set<String>> ancestors = new HashMap<>();

  /** Reads through {@code loader}. */
  public ClassFiles(ClassLoader loader) {
    this.loader = loader;
  }

  /** Returns the internal name of {@code type}. */
  public static String nameOf(Class<?> type) {
    return Type.getInternalName(type);
  }

  /** Returns whether a class is part of the JDK. Arrays are. */
  public static boolean isJdk(String name) {
    return name.startsWith("[")
        || name.startsWith("java/")
        || JDK_PACKAGES.contains(name.substring(0, Math.max(0, name.lastIndexOf('/'))));
  }

  /** Returns whether a class is part of the JDK, or of what Tactus offers to rules. */
  public static boolean isPlatform(String name) {
    return isJdk(name)
        || name.startsWith("dev/tactus/engine/")
        || name.startsWith("dev/tactus/rng/");
  }

  /** Returns a class that is part of the rules, or null for the platform's, a codec or none. */
  public @Nullable ClassNode find(String name) {
    ClassNode type = parse(name);
    return type == null || isCodec(type) ? null : type;
  }

  /** Returns whether a class that should have a class file has none. */
  public boolean isMissing(String name) {
    return !isPlatform(name) && parse(name) == null;
  }

  /** Returns a type, its superclasses from the nearest on, and then all its interfaces. */
  public Set<String> ancestors(String name) {
    Set<String> known = ancestors.get(name);
    if (known == null) {
      var all = new LinkedHashSet<>(List.of(name));
      parents(name).forEach(parent -> all.addAll(ancestors(parent)));
      all.add("java/lang/Object");
      known = all;
      ancestors.put(name, known);
    }
    return known;
  }

  /** Returns a class by its binary name, and does not initialise it. */
  Class<?> load(String binaryName) {
    try {
      return Class.forName(binaryName, false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(binaryName + " is not on the class path.", e);
    }
  }

  /** Returns the platform's class of this name, or null if it has none. */
  public @Nullable Class<?> platformClass(String name) {
    try {
      return isPlatform(name) ? Class.forName(name.replace('/', '.'), false, loader) : null;
    } catch (ClassNotFoundException newerThanThisJvm) {
      return null;
    }
  }

  /**
   * Returns the code that runs for a call on an object of exactly this type, if the rules own it.
   */
  public @Nullable Routine resolve(String type, String name, String descriptor) {
    Routine best = null;
    for (String ancestor : ancestors(type)) {
      Routine candidate = declared(ancestor, name, descriptor);
      if (candidate == null) {
        continue;
      }
      if ((candidate.owner().access & Opcodes.ACC_INTERFACE) == 0
          && !candidate.has(Opcodes.ACC_ABSTRACT)) {
        return candidate;
      }
      // Of several default methods, the one in the most specific interface wins.
      if (best == null
          || ancestors(ancestor).contains(best.owner().name)
          || (best.has(Opcodes.ACC_ABSTRACT) && !ancestors(best.owner().name).contains(ancestor))) {
        best = candidate;
      }
    }
    return best;
  }

  /** Returns a method that this very class declares. */
  public @Nullable Routine declared(String type, String name, String descriptor) {
    ClassNode owner = find(type);
    if (owner != null) {
      for (MethodNode method : owner.methods) {
        if (method.name.equals(name) && method.desc.equals(descriptor)) {
          return new Routine(owner, method);
        }
      }
    }
    return null;
  }

  /** Returns the field that an instruction refers to, if the rules own it. */
  public @Nullable DeclaredField resolve(FieldInsnNode access) {
    for (String ancestor : ancestors(access.owner)) {
      ClassNode owner = find(ancestor);
      if (owner != null) {
        for (FieldNode field : owner.fields) {
          if (field.name.equals(access.name)) {
            return new DeclaredField(owner, field);
          }
        }
      }
    }
    return null;
  }

  private List<String> parents(String name) {
    var parents = new ArrayList<String>();
    ClassNode own = parse(name);
    Class<?> platform = platformClass(name);
    if (own != null) {
      parents.add(own.superName);
      parents.addAll(own.interfaces);
    } else if (platform != null) {
      if (platform.getSuperclass() != null) {
        parents.add(nameOf(platform.getSuperclass()));
      }
      for (Class<?> implemented : platform.getInterfaces()) {
        parents.add(nameOf(implemented));
      }
    }
    return parents;
  }

  // Generated code changes with Tactus, and its schema already says what it does.
  private boolean isCodec(ClassNode type) {
    return ancestors(type.name).contains(nameOf(Codec.class));
  }

  private @Nullable ClassNode parse(String name) {
    return isPlatform(name) ? null : parsed.computeIfAbsent(name, this::read).orElse(null);
  }

  private Optional<ClassNode> read(String name) {
    try (InputStream file = loader.getResourceAsStream(name + ".class")) {
      if (file == null) {
        return Optional.empty();
      }
      var type = new ClassNode();
      new ClassReader(file).accept(type, ClassReader.SKIP_FRAMES);
      return Optional.of(type);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read class " + name, e);
    }
  }

  /** A field, and the class that declares it. */
  public record DeclaredField(ClassNode owner, FieldNode field) {}
}
