package dev.tactus.wasm.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Loads a game into a build tool. The game's class path comes first, so that it gets its own
 * version of a library that the tool uses too.
 */
public final class GameClassLoader extends URLClassLoader {
  // Objects of these types pass between the game and the tool.
  private static final List<String> SHARED =
      List.of("dev.tactus.engine.", "dev.tactus.rng.", "org.teavm.");

  private final Set<String> requested = ConcurrentHashMap.newKeySet();

  /** Searches {@code classPath}, and then the thread's context class loader. */
  public GameClassLoader(List<Path> classPath) {
    super(
        classPath.stream().map(GameClassLoader::url).toArray(URL[]::new),
        Thread.currentThread().getContextClassLoader());
  }

  /** Returns the name of every resource that was asked for, found or not. */
  public Set<String> requested() {
    return new TreeSet<>(requested);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    String file = name.replace('.', '/') + ".class";
    requested.add(file);
    if (SHARED.stream().anyMatch(name::startsWith) || findResource(file) == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }

  @Override
  public @Nullable URL getResource(String name) {
    requested.add(name);
    URL own = findResource(name);
    return own != null ? own : super.getResource(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    requested.add(name);
    List<URL> found = Collections.list(findResources(name));
    found.addAll(Collections.list(getParent().getResources(name)));
    return Collections.enumeration(found);
  }

  // The inherited method closes, with this loader, jars that the JVM shares with other loaders.
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    URL url = getResource(name);
    try {
      return url == null ? null : url.openStream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static URL url(Path entry) {
    try {
      return entry.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(entry + " cannot be on a class path", e);
    }
  }
}
