package dev.tactus.maven;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.generator.CodecGenerator;
import dev.tactus.wasm.spi.GameClassLoader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.resolver.filter.CumulativeScopeArtifactFilter;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The compiled classes of a Maven module: its games and its main classes. */
final class GameModule implements Closeable {
  private final MavenProject project;
  private final Path classes;
  private final List<Path> classPath = new ArrayList<>();
  private final List<ClassNode> declarations = new ArrayList<>();
  private final GameClassLoader loader;

  GameModule(MavenProject project) throws IOException {
    classes = Files.createDirectories(Path.of(project.getBuild().getOutputDirectory()));
    this.project = project;
    classPath.add(classes);
    classPath.addAll(libraries(Artifact.SCOPE_COMPILE_PLUS_RUNTIME));
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).sorted().toList()) {
        var declaration = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(declaration, ClassReader.SKIP_CODE);
        declarations.add(declaration);
      }
    }
    loader = new GameClassLoader(classPath);
  }

  Path classes() {
    return classes;
  }

  List<Path> classPath() {
    return classPath;
  }

  /** Returns the dependencies that are on the class path of a Maven scope. */
  List<Path> libraries(String scope) {
    return project.getArtifacts().stream()
        .filter(new CumulativeScopeArtifactFilter(List.of(scope))::include)
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
        .map(artifact -> artifact.getFile().toPath())
        .toList();
  }

  /** Returns {@code configured}, or else the main class in the package {@code server}. */
  String serverMainClass(@Nullable String configured) throws MojoFailureException {
    return configured != null
        ? configured
        : mainClassIn("server", "serverMainClass")
            .orElseThrow(
                () ->
                    new MojoFailureException(
                        "No package called server has a main class."
                            + " Name one with <serverMainClass> in the plugin's configuration."));
  }

  /** Returns the value of every static field that holds a game, but for a page's private copies. */
  List<Game<?, ?>> games() throws MojoFailureException {
    Set<Game<?, ?>> games = new LinkedHashSet<>();
    for (ClassNode type : declarations) {
      for (FieldNode field : type.fields) {
        if (field.desc.equals(Type.getDescriptor(Game.class))
            && (field.access & Opcodes.ACC_STATIC) != 0
            && (isPublicStatic(field.access) || !isIn(type, "(browser|offline)"))) {
          games.add(read(binaryName(type), field.name));
        }
      }
    }
    return List.copyOf(games);
  }

  /** Writes the codec of each annotated type and of each game, so that start-up need not. */
  void generateCodecs() throws MojoFailureException, IOException {
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.toList()) {
        if (CodecGenerator.isGenerated(file.toString().replaceFirst("\\.\\w+$", ""))) {
          Files.delete(file);
        }
      }
    }
    Map<Class<?>, Boolean> isState = new LinkedHashMap<>();
    for (ClassNode type : declarations) {
      for (AnnotationNode mark :
          Objects.requireNonNullElse(type.invisibleAnnotations, List.<AnnotationNode>of())) {
        if (mark.desc.matches("Ldev/tactus/engine/(State|Input|Message);")) {
          isState.put(load(type), mark.desc.endsWith("State;"));
        }
      }
    }
    // These first: loading a game would report only the first type's problems, and less plainly.
    List<String> problems = new ArrayList<>();
    for (var root : isState.entrySet()) {
      try {
        new CodecGenerator(root.getKey(), root.getValue()).writeTo(classes);
      } catch (UnsupportedState e) {
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    if (!problems.isEmpty()) {
      throw new UnsupportedState(problems);
    }
    for (Game<?, ?> game : games()) {
      for (Codec<?> codec :
          Arrays.asList(
              game.stateCodec(),
              game.inputCodec(),
              game.serverEventCodec(),
              game.requestCodec(),
              game.privateMessageCodec(),
              game.optionsCodec())) {
        if (codec != null
            && isState.putIfAbsent(codec.type(), codec instanceof StateCodec) == null
            && declarations.stream()
                .anyMatch(it -> binaryName(it).equals(codec.type().getName()))) {
          new CodecGenerator(codec.type(), codec instanceof StateCodec).writeTo(classes);
        }
      }
    }
  }

  private Class<?> load(ClassNode type) throws MojoFailureException {
    try {
      return loader.loadClass(binaryName(type));
    } catch (ClassNotFoundException | LinkageError e) {
      throw new MojoFailureException("Could not load " + binaryName(type) + ": " + e, e);
    }
  }

  /** Returns the name of the module's only game. */
  String gameName() throws MojoFailureException {
    List<Game<?, ?>> games = games();
    if (games.size() != 1) {
      throw new MojoFailureException(
          "Expected one public static final Game field but found "
              + games
              + ". Name the page's game with <game> in the plugin's configuration.");
    }
    return games.get(0).name();
  }

  /** Returns the one main class in a package whose last name is {@code role}, if there is one. */
  Optional<String> mainClassIn(String role, String parameter) throws MojoFailureException {
    List<String> found =
        declarations.stream()
            .filter(type -> isIn(type, role))
            .filter(type -> type.methods.stream().anyMatch(GameModule::isMain))
            .map(GameModule::binaryName)
            .toList();
    if (found.size() > 1) {
      throw new MojoFailureException(
          "%s all have a main method. Choose one with <%s> in the plugin's configuration."
              .formatted(found, parameter));
    }
    return found.stream().findFirst();
  }

  @Nullable InputStream open(String resource) {
    return loader.getResourceAsStream(resource);
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private Game<?, ?> read(String className, String fieldName) throws MojoFailureException {
    String where = className + "." + fieldName;
    try {
      Field field = loader.loadClass(className).getDeclaredField(fieldName);
      field.setAccessible(true);
      if (field.get(null) instanceof Game<?, ?> game) {
        return game;
      }
      throw new MojoFailureException(where + " is null. Make it final, and give it the game.");
    } catch (ReflectiveOperationException | LinkageError e) {
      Throwable cause = e instanceof ExceptionInInitializerError ? e.getCause() : e;
      if (cause instanceof UnsupportedState unsupported) {
        throw unsupported;
      }
      throw new MojoFailureException(
          "Could not load the game in " + where + ": " + cause + ownFrames(cause), e);
    }
  }

  /** Returns the lines of a stack trace that are in this module's code. */
  private String ownFrames(@Nullable Throwable failure) {
    Set<String> own = declarations.stream().map(GameModule::binaryName).collect(Collectors.toSet());
    return Stream.ofNullable(failure)
        .flatMap(thrown -> Stream.of(thrown.getStackTrace()))
        .filter(frame -> own.contains(frame.getClassName()))
        .map(frame -> "\n    at " + frame)
        .collect(Collectors.joining());
  }

  private static boolean isIn(ClassNode type, String lastPackageName) {
    return type.name.matches("(.*/)?" + lastPackageName + "/[^/]+");
  }

  private static boolean isMain(MethodNode method) {
    return method.name.equals("main") && isPublicStatic(method.access);
  }

  private static boolean isPublicStatic(int access) {
    return (access & Opcodes.ACC_PUBLIC) != 0 && (access & Opcodes.ACC_STATIC) != 0;
  }

  private static String binaryName(ClassNode type) {
    return type.name.replace('/', '.');
  }
}
