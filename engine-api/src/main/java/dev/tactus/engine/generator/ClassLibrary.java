package dev.tactus.engine.generator;

import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.spi.Corrected;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The class files around one root type. Names are internal ones, with slashes. */
final class ClassLibrary {
  final ClassLoader loader;
  private final String rootName;
  private final String home;
  private final Map<String, Optional<byte[]>> files = new TreeMap<>();
  private final Map<String, ClassNode> nodes = new HashMap<>();
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, Optional<Class<?>>> classes = new HashMap<>();
  private @Nullable List<String> own;

  ClassLibrary(Class<?> root) {
    loader = Objects.requireNonNullElse(root.getClassLoader(), ClassLoader.getSystemClassLoader());
    rootName = nameOf(root);
    home = homeOf(rootName);
  }

  static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  /** Returns whether a class is the JDK's, or part of what Tactus offers to rules. */
  boolean isPlatform(String name) {
    if (name.startsWith("java/") || name.startsWith("[")) {
      return true;
    }
    Class<?> type = load(name);
    return type == null
        || isJdk(type)
        || name.startsWith("dev/tactus/engine/")
        || name.startsWith("dev/tactus/rng/");
  }

  /** Returns whether the root is in a folder, where an IDE may recompile part of a game. */
  boolean isInFolder() {
    return home.startsWith("file:");
  }

  /** Returns whether a class is the game's own, and no library's. */
  boolean isOwn(Class<?> type) {
    return ownClasses().contains(nameOf(type));
  }

  /** Returns a class without initialising it, or null if it cannot be loaded. */
  @Nullable Class<?> load(String name) {
    return classes
        .computeIfAbsent(
            name,
            unused -> {
              try {
                return Optional.of(Class.forName(name.replace('/', '.'), false, loader));
              } catch (ClassNotFoundException | LinkageError optionalDependency) {
                return Optional.empty();
              }
            })
        .orElse(null);
  }

  ClassNode node(Class<?> type) {
    return node(nameOf(type));
  }

  ClassNode node(String name) {
    return nodes.computeIfAbsent(
        name,
        unused -> {
          byte[] file =
              file(name)
                  .orElseThrow(
                      () -> new UnsupportedState(name, "has no class file that can be read."));
          var node = new ClassNode();
          new ClassReader(file).accept(node, ClassReader.SKIP_FRAMES);
          return node;
        });
  }

  /** Returns whether a class file has {@code name} in it, without the cost of parsing it. */
  boolean mentions(String file, String name) {
    String wanted = new String(name.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    return texts
        .computeIfAbsent(
            file, unused -> new String(file(file).orElse(new byte[0]), StandardCharsets.ISO_8859_1))
        .contains(wanted);
  }

  private Optional<byte[]> file(String name) {
    return files.computeIfAbsent(name, unused -> resource(name + ".class"));
  }

  private Optional<byte[]> resource(String path) {
    try (InputStream in = loader.getResourceAsStream(path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + path, e);
    }
  }

  /** Returns the name of every class file that has been read. */
  Set<String> consulted() {
    return files.keySet();
  }

  /**
   * Returns the classes in the root's folder or jar, by name. A jar may hold libraries too, so
   * there only those count whose packages begin with the same two words. Corrected copies of
   * libraries do not count.
   */
  List<String> ownClasses() {
    if (own == null) {
      String[] words = rootName.split("/", -1);
      int shared = isInFolder() ? 0 : Math.min(2, words.length - 1);
      String folder = shared == 0 ? "" : String.join("/", Arrays.copyOf(words, shared)) + "/";
      String mark = nameOf(Corrected.class);
      own = list(home, folder).stream().filter(name -> !mentions(name, mark)).toList();
    }
    return own;
  }

  /** Returns the classes in every folder of the class path, where tests and other modules are. */
  List<String> unpackedClasses() {
    try {
      return Collections.list(loader.getResources("")).stream()
          .filter(folder -> folder.getProtocol().equals("file"))
          .flatMap(folder -> list(folder.toString(), "").stream())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not list the class path", e);
    }
  }

  /** Returns the classes of Tactus whose names begin with {@code prefix}. */
  List<String> classesOfTactus(String prefix) {
    return list(homeOf(nameOf(ClassLibrary.class)), prefix);
  }

  /** Returns the address of the folder or jar that holds a class, ending with a slash. */
  private String homeOf(String name) {
    URL file = loader.getResource(name + ".class");
    String address = file == null ? "" : file.toString();
    int end = address.length();
    for (int steps = name.split("/", -1).length; steps > 0 && end > 0; steps--) {
      end = address.lastIndexOf('/', end - 1);
    }
    return end <= 0 ? "" : address.substring(0, end + 1);
  }

  private static List<String> list(String home, String prefix) {
    try {
      if (home.startsWith("file:")) {
        var folder = Path.of(URI.create(home));
        try (Stream<Path> paths = Files.walk(folder.resolve(prefix))) {
          String separator = folder.getFileSystem().getSeparator();
          return names(
              paths.map(path -> folder.relativize(path).toString().replace(separator, "/")),
              prefix);
        }
      }
      if (!home.isEmpty()
          && URI.create(home).toURL().openConnection() instanceof JarURLConnection jar) {
        jar.setUseCaches(false);
        String inner = Objects.requireNonNullElse(jar.getEntryName(), "");
        try (ZipFile zip = jar.getJarFile()) {
          return names(
              zip.stream()
                  .map(ZipEntry::getName)
                  .filter(name -> name.startsWith(inner))
                  .map(name -> name.substring(inner.length())),
              prefix);
        }
      }
      return List.of();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not list the classes in " + home, e);
    }
  }

  private static List<String> names(Stream<String> paths, String prefix) {
    return paths
        .filter(path -> path.startsWith(prefix) && path.endsWith(".class"))
        .map(path -> path.substring(0, path.length() - ".class".length()))
        .filter(name -> !name.contains("-") && !CodecGenerator.isGenerated(name))
        .sorted()
        .toList();
  }
}
