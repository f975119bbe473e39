package dev.tactus.driver;

import java.io.File;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** Finds installed programs. Nothing is ever downloaded. */
record Programs(Map<String, String> environment) {
  /** Returns the program that {@code variable} names or, if unset, the first of {@code names}. */
  File find(String variable, String... names) {
    String chosen = environment.get(variable);
    if (chosen != null) {
      if (!isProgram(new File(chosen))) {
        throw new IllegalStateException(variable + " is " + chosen + ", which is no program.");
      }
      return new File(chosen);
    }
    return Arrays.stream(names)
        .flatMap(this::candidates)
        .filter(Programs::isProgram)
        .findFirst()
        .orElseThrow(() -> missing(names[0], variable));
  }

  private Stream<File> candidates(String name) {
    return Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")));
  }

  private RuntimeException missing(String name, String variable) {
    String message = name + " is not on the PATH. Install it, or set " + variable + " to it.";
    if (Boolean.parseBoolean(environment.get("CI"))) {
      return new IllegalStateException(message);
    }
    System.err.println("Skipping a browser test: " + message);
    return new TestAbortedException(message);
  }

  private static boolean isProgram(File file) {
    return file.isFile() && file.canExecute();
  }
}
