package dev.tactus.fingerprint.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.engine.spi.Corrected;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** How the build marks a library that it has corrected, and the test that the copy is in use. */
public final class Corrections {
  /** A file in each corrected package, with the name of each of its class files on a line. */
  public static final String LISTING = "tactus-corrected.txt";

  /** The annotation that each corrected class has. */
  public static final String MARK = Corrected.class.descriptorString();

  private Corrections() {}

  /** Throws if the rules would run an original class of which there is a corrected copy. */
  static void require(RulesCode rules, ClassLoader loader) {
    Map<String, List<String>> listings = new HashMap<>();
    for (Routine routine : rules.reach().methods()) {
      ClassNode type = routine.owner();
      String folder = type.name.substring(0, type.name.lastIndexOf('/') + 1);
      List<String> listed = listings.computeIfAbsent(folder, it -> read(loader, it + LISTING));
      if (listed.contains(type.name.substring(folder.length()) + ".class") && !isMarked(type)) {
        throw new IllegalStateException(
            "The build corrected %s for the rules, but the class path gives the original from %s, which would desync. Put the game's own classes first, or leave that library out."
                .formatted(type.name.replace('/', '.'), loader.getResource(type.name + ".class")));
      }
    }
  }

  /** Returns whether a class is a corrected copy. */
  public static boolean isMarked(ClassNode type) {
    return Stream.ofNullable(type.invisibleAnnotations)
        .flatMap(List::stream)
        .anyMatch(annotation -> annotation.desc.equals(MARK));
  }

  private static List<String> read(ClassLoader loader, String resource) {
    try (InputStream file = loader.getResourceAsStream(resource)) {
      return file == null ? List.of() : new String(file.readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + resource, e);
    }
  }
}
