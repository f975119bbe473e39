package dev.tactus.conformance;

import java.nio.file.Path;
import java.util.List;

/**
 * A main class that prints its results, and so can run on any platform.
 *
 * @param classPath what it needs beyond the tests' own class path
 * @param builder the JDK that compiles it for browsers, whose collections it then has
 */
record Program(String mainClass, List<Path> classPath, Jdk builder) {
  Program(Class<?> mainClass) {
    this(mainClass.getName(), List.of(), Jdk.JDK_17);
  }

  /** Returns another main class on the same class path. */
  Program with(Class<?> otherMain) {
    return new Program(otherMain.getName(), classPath, builder);
  }
}
