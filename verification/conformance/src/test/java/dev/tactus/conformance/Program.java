package dev.tactus.conformance;

import java.nio.file.Path;
import java.util.List;

/**
 * A main class that prints its results, and so can run on any platform.
 *
 * @param classPath what it needs beyond the tests' own class path
 */
record Program(String mainClass, List<Path> classPath) {
  Program(Class<?> mainClass) {
    this(mainClass.getName(), List.of());
  }
}
