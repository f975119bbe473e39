package dev.tactus.builder.internal;

import dev.tactus.builder.BuildFailure;
import dev.tactus.builder.GameProject;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.wasm.spi.GameClassLoader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The compiled classes of a module: its games and its main classes. */
public final class GameModule implements Closeable {
  private final Map<String, ClassNode> declarations = new TreeMap<>();
  private final GameClassLoader loader;

  public GameModule(GameProject project) throws IOException {
    Files.createDirectories(project.generated());
    for (Path folder : project.contents().stream().filter(Files::exists).toList()) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
          var type = new ClassNode();
          new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
          declarations.putIfAbsent(binaryName(type), type);
        }
      }
    }
    loader = new GameClassLoader(project.classPath());
  }

  boolean declares(String className) {
    return declarations.containsKey(className);
  }

  /** Returns {@code configured}, or else the main class in the package {@code server}. */
  public String serverMainClass(@Nullable String configured) {
    return configured != null
        ? configured
        : mainClassIn("server", "serverMainClass")
            .orElseThrow(
                () ->
                    new BuildFailure(
                        "No package called server has a main class."
                            + " Name one with serverMainClass in the plugin's configuration."));
  }

  /**
   * Returns the value of every static field that holds a game, but for a page's private copies,
   * each with the name of a class that has such a field.
   */
  public Map<Game<?, ?>, String> games() {
    Map<Game<?, ?>, String> games = new LinkedHashMap<>();
    for (ClassNode type : declarations.values()) {
      for (FieldNode field : type.fields) {
        if (field.desc.equals(Type.getDescriptor(Game.class))
            && (field.access & Opcodes.ACC_STATIC) != 0
            && (isPublicStatic(field.access) || !isIn(type, "(browser|offline)"))) {
          games.putIfAbsent(read(binaryName(type), field.name), binaryName(type));
        }
      }
    }
    return games;
  }

  /** Returns the types that are marked for a codec, each with whether it is a state. */
  Map<Class<?>, Boolean> annotatedTypes() {
    Map<Class<?>, Boolean> isState = new LinkedHashMap<>();
    for (ClassNode type : declarations.values()) {
      for (AnnotationNode mark :
          Objects.requireNonNullElse(type.invisibleAnnotations, List.<AnnotationNode>of())) {
        if (mark.desc.matches("Ldev/tactus/engine/(State|Input|Message);")) {
          isState.put(load(type), mark.desc.endsWith("State;"));
        }
      }
    }
    return isState;
  }

  private Class<?> load(ClassNode type) {
    try {
      return loader.loadClass(binaryName(type));
    } catch (ClassNotFoundException | LinkageError e) {
      throw new BuildFailure("Could not load " + binaryName(type) + ": " + e, e);
    }
  }

  /** Returns the name of the module's only game. */
  String gameName() {
    List<Game<?, ?>> games = List.copyOf(games().keySet());
    if (games.size() != 1) {
      throw new BuildFailure(
          "Expected one public static final Game field but found "
              + games
              + ". Name the page's game with game in the plugin's configuration.");
    }
    return games.get(0).name();
  }

  /** Returns the one main class in a package whose last name is {@code role}, if there is one. */
  Optional<String> mainClassIn(String role, String parameter) {
    List<String> found =
        declarations.values().stream()
            .filter(type -> isIn(type, role))
            .filter(type -> type.methods.stream().anyMatch(GameModule::isMain))
            .map(GameModule::binaryName)
            .toList();
    if (found.size() > 1) {
      throw new BuildFailure(
          "%s all have a main method. Choose one with %s in the plugin's configuration."
              .formatted(found, parameter));
    }
    if (found.isEmpty()) {
      refuseOtherMains(role);
    }
    return found.stream().findFirst();
  }

  /** Java 25 launches other forms of {@code main} too, which a browser's compiler does not. */
  private void refuseOtherMains(String role) {
    for (ClassNode type : declarations.values()) {
      if (isIn(type, role)
          && type.methods.stream().anyMatch(method -> method.name.equals("main"))) {
        throw new BuildFailure(
            "Declare the main method of %s as public static void main(String[] args)."
                .formatted(binaryName(type)));
      }
    }
  }

  @Nullable InputStream open(String resource) {
    return loader.getResourceAsStream(resource);
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private Game<?, ?> read(String className, String fieldName) {
    String where = className + "." + fieldName;
    try {
      Field field = loader.loadClass(className).getDeclaredField(fieldName);
      field.setAccessible(true);
      if (field.get(null) instanceof Game<?, ?> game) {
        return game;
      }
      throw new BuildFailure(where + " is null. Make it final, and give it the game.");
    } catch (ReflectiveOperationException | LinkageError e) {
      Throwable cause = e instanceof ExceptionInInitializerError ? e.getCause() : e;
      if (cause instanceof UnsupportedState unsupported) {
        throw unsupported;
      }
      throw new BuildFailure(
          "Could not load the game in " + where + ": " + cause + ownFrames(cause), e);
    }
  }

  /** Returns the lines of a stack trace that are in this module's code. */
  private String ownFrames(@Nullable Throwable failure) {

    return Stream.ofNullable(failure)
        .flatMap(thrown -> Stream.of(thrown.getStackTrace()))
        .filter(frame -> declares(frame.getClassName()))
        .map(frame -> "\n    at " + frame)
        .collect(Collectors.joining());
  }

  private static boolean isIn(ClassNode type, String lastPackageName) {
    return type.name.matches("(.*/)?" + lastPackageName + "/[^/]+");
  }

  private static boolean isMain(MethodNode method) {
    return method.name.equals("main")
        && method.desc.equals("([Ljava/lang/String;)V")
        && isPublicStatic(method.access);
  }

  private static boolean isPublicStatic(int access) {
    return (access & Opcodes.ACC_PUBLIC) != 0 && (access & Opcodes.ACC_STATIC) != 0;
  }

  private static String binaryName(ClassNode type) {
    return type.name.replace('/', '.');
  }
}
