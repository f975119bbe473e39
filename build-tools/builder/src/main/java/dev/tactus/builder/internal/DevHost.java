package dev.tactus.builder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The main class of the development server's process. It runs one build after another, each in a
 * class loader of its own, so that the libraries stay loaded and compiled. It uses only the JDK.
 *
 * <p>Its arguments are the folder of the game's classes, and then the server's. Each line of its
 * input is the main class to start; an empty one stops the server.
 */
final class DevHost {
  static final String STOPPED = "The last build has stopped.";

  private static final int THREAD_END_MILLIS = 100;

  /** The JDK and Netty start these for whoever first needs them, and they run no game's code. */
  private static final String SHARED_THREADS =
      "(process reaper|CompletableFutureDelayScheduler|ForkJoinPool|globalEventExecutor).*";

  private static volatile boolean stopping;

  private DevHost() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.setProperty("tactus.cli.keepJvm", "true");
    var commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    String[] serverArguments = Arrays.copyOfRange(args, 1, args.length);
    for (String main = commands.readLine(); main != null; main = commands.readLine()) {
      try (var classes = new OwnClassesFirst(Path.of(args[0]).toUri().toURL())) {
        stopping = false;
        Thread server = start(classes, main, serverArguments);
        if (commands.readLine() == null) {
          break;
        }
        stopping = true;
        server.interrupt();
        server.join();
        // A thread that the game started would run its old code, so only a new process will do.
        if (hasThreads(classes)) {
          break;
        }
      }
      System.out.println(STOPPED);
    }
    Runtime.getRuntime().halt(0);
  }

  private static Thread start(ClassLoader classes, String mainClass, String[] arguments) {
    var server =
        new Thread(
            () -> {
              try {
                Method main = classes.loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) arguments);
                if (!stopping && !hasThreads(classes)) {
                  Runtime.getRuntime().halt(0);
                }
              } catch (ReflectiveOperationException | InterruptedException | LinkageError e) {
                Objects.requireNonNullElse(e.getCause(), e).printStackTrace();
                Runtime.getRuntime().halt(1);
              }
            },
            "main");
    server.setContextClassLoader(classes);
    server.start();
    return server;
  }

  private static boolean hasThreads(ClassLoader classes) throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      // The pools of a server that has stopped are idle, and end within seconds.
      if (classes.equals(thread.getContextClassLoader())
          && !thread.equals(Thread.currentThread())
          && !(thread.isDaemon() && thread.getName().startsWith("tactus-"))
          && !thread.getName().matches(SHARED_THREADS)) {
        thread.join(THREAD_END_MILLIS);
        if (thread.isAlive()) {
          System.out.println(
              "The thread " + thread.getName() + " runs on, so the next build needs a new JVM.");
          return true;
        }
      }
    }
    return false;
  }

  /** As on a class path, so that a corrected copy of a library hides the library. */
  private static final class OwnClassesFirst extends URLClassLoader {
    OwnClassesFirst(URL folder) {
      super(new URL[] {folder});
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (findResource(name.replace('.', '/') + ".class") == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
      URL own = findResource(name);
      return own != null ? own : super.getResource(name);
    }
  }
}
