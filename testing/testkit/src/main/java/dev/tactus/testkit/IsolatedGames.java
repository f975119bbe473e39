package dev.tactus.testkit;

import dev.tactus.check.spi.ModuleClasses;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.fingerprint.spi.ClassFiles;
import dev.tactus.fingerprint.spi.RulesCode;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * A game as two clients have it, each in a process of its own: with its own statics, with its
 * classes initialised in the opposite order from the other's, and with asserts on in only one.
 */
record IsolatedGames<S extends GameState, I>(Game<S, I> joiner, Game<S, I> predictor) {
  private static final Map<Game<?, ?>, Optional<IsolatedGames<?, ?>>> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Returns the game itself for both if no constant holds it, since it cannot be made again. */
  @SuppressWarnings("unchecked") // Their classes differ, but nothing that the kit casts to.
  static <S extends GameState, I> IsolatedGames<S, I> of(Game<S, I> game) {
    return (IsolatedGames<S, I>)
        KNOWN.computeIfAbsent(game, unused -> load(game)).orElse(new IsolatedGames<>(game, game));
  }

  private static <S extends GameState, I> Optional<IsolatedGames<?, ?>> load(Game<S, I> game) {
    return GameField.of(game)
        .filter(field -> Modifier.isFinal(field.getModifiers()))
        .map(
            field -> {
              List<String> forwards =
                  RulesCode.of(game).reach().methods().stream()
                      .filter(method -> method.is("<clinit>"))
                      .map(method -> method.owner().name.replace('/', '.'))
                      .toList();
              var backwards = new ArrayList<>(forwards);
              Collections.reverse(backwards);
              return new IsolatedGames<>(
                  loadAgain(game, field, backwards, false), loadAgain(game, field, forwards, true));
            });
  }

  @SuppressWarnings("unchecked") // It is the same field.
  private static <S extends GameState, I> Game<S, I> loadAgain(
      Game<S, I> game, Field field, List<String> order, boolean asserts) {
    var loader = new OwnClasses(field.getDeclaringClass().getClassLoader(), ModuleClasses.of(game));
    loader.clearAssertionStatus();
    loader.setDefaultAssertionStatus(asserts);
    String loading = field.getDeclaringClass().getName();
    try {
      for (String name : order) {
        loading = name;
        Class.forName(name, true, loader);
      }
      loading = field.getDeclaringClass().getName();
      Field own = loader.loadClass(loading).getDeclaredField(field.getName());
      own.setAccessible(true);
      return (Game<S, I>) own.get(null);
    } catch (ExceptionInInitializerError e) {
      throw new AssertionError(
          "On a client, loading "
              + loading
              + " threw "
              + e.getCause()
              + ". A static initialiser must not depend on what was loaded or run before it.",
          e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Could not load " + game + " again", e);
    }
  }

  /** Defines the classes of a game and of its libraries afresh. Tactus and logging are shared. */
  private static final class OwnClasses extends ClassLoader {
    private final Set<String> module;

    OwnClasses(ClassLoader parent, Set<String> module) {
      super(parent);
      this.module = module;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      String path = name.replace('.', '/');
      if (ClassFiles.isPlatform(path)
          || (path.matches("(dev/tactus|org/slf4j|org/jacoco)/.*") && !module.contains(path))) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
        if (file == null) {
          throw new ClassNotFoundException(name);
        }
        byte[] code = file.readAllBytes();
        return defineClass(name, code, 0, code.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
