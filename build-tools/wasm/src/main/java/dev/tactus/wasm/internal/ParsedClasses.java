package dev.tactus.wasm.internal;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;

/**
 * Keeps the classes of libraries parsed between the builds of one thread, which saves a third of
 * each. A class is used again only if every file that was asked for in parsing it is in the same
 * unchanged jar, or still absent. TeaVM works on copies.
 */
final class ParsedClasses {
  private static final ThreadLocal<SoftReference<Map<Key, Parsed>>> KEPT =
      ThreadLocal.withInitial(() -> new SoftReference<>(null));

  private record Key(String settings, String name) {}

  private record Parsed(Optional<ClassHolder> type, Map<String, String> originOfFile) {}

  private final ClassLoader classes;
  private final String settings;
  private final Map<Key, Parsed> kept =
      Objects.requireNonNullElseGet(KEPT.get().get(), HashMap::new);
  private final Map<String, String> origins = new HashMap<>();

  /** Stands for every folder. A file there may change unseen, so no two builds share it. */
  private final String anyFolder = UUID.randomUUID().toString();

  /** Serves one build, which shares only with those of equal {@code settings}. */
  ParsedClasses(ClassLoader classes, String settings) {
    this.classes = classes;
    this.settings = settings;
    KEPT.set(new SoftReference<>(kept));
  }

  /** Returns a class. {@code parse} must read only through the loader that it is given. */
  Optional<ClassHolder> get(String name, Function<ClassLoader, Optional<ClassHolder>> parse) {
    var key = new Key(settings, name);
    Parsed parsed = kept.get(key);
    if (parsed == null || !isCurrent(parsed)) {
      Map<String, String> asked = new HashMap<>();
      parsed = new Parsed(parse.apply(noting(asked)), asked);
      kept.put(key, parsed);
    }
    return parsed.type;
  }

  private boolean isCurrent(Parsed parsed) {
    return parsed.originOfFile.entrySet().stream()
        .allMatch(file -> origin(file.getKey()).equals(file.getValue()));
  }

  private ClassLoader noting(Map<String, String> asked) {
    return new ClassLoader(classes) {
      @Override
      public @Nullable URL getResource(String name) {
        asked.put(name, origin(name));
        return classes.getResource(name);
      }

      // A class that is loaded reads what it likes, as a codec's generator does.
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        asked.put(name, anyFolder);
        return super.loadClass(name, resolve);
      }
    };
  }

  private String origin(String file) {
    return origins.computeIfAbsent(file, name -> versionOf(classes.getResource(name)));
  }

  private String versionOf(@Nullable URL file) {
    if (file == null || file.getProtocol().equals("jrt")) {
      return String.valueOf(file);
    }
    try {
      if (file.openConnection() instanceof JarURLConnection entry) {
        Path jar = Path.of(entry.getJarFileURL().toURI());
        return jar + " " + Files.getLastModifiedTime(jar);
      }
      return anyFolder;
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Could not find the jar of " + file, e);
    }
  }
}
