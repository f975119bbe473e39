package dev.tactus.check.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.check.spi.ModuleClasses;
import dev.tactus.engine.generator.CodecGenerator;
import dev.tactus.fingerprint.spi.Corrections;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Keeps the corrected copies of libraries in a folder of classes up to date. */
public final class LibraryCopy {
  private LibraryCopy() {}

  /** Makes {@code classes} hold copies of exactly these jars. */
  public static void write(List<Path> jars, Path classes) throws IOException {
    Map<String, ClassNode> library = new TreeMap<>();
    for (Path jar : jars) {
      try (FileSystem zip = Files.isDirectory(jar) ? null : FileSystems.newFileSystem(jar)) {
        Path root = zip == null ? jar : zip.getPath("/");
        for (String name : ModuleClasses.under(root, root)) {
          var type = new ClassNode();
          new ClassReader(Files.readAllBytes(root.resolve(name + ".class"))).accept(type, 0);
          library.putIfAbsent(name, type);
        }
      }
    }
    new Corrector(library).correctAll();
    Map<Path, byte[]> files = new TreeMap<>();
    Map<Path, String> listings = new TreeMap<>();
    library.forEach(
        (name, type) -> {
          CodecGenerator.addMark(type);
          var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          type.accept(writer);
          Path file = classes.resolve(name + ".class");
          files.put(file, writer.toByteArray());
          listings.merge(
              file.resolveSibling(Corrections.LISTING), file.getFileName() + "\n", String::concat);
        });
    listings.forEach((file, text) -> files.put(file, text.getBytes(UTF_8)));
    for (Path old : copiesUnder(Files.createDirectories(classes))) {
      if (!files.containsKey(old)) {
        Files.deleteIfExists(old);
      }
    }
    for (var file : files.entrySet()) {
      update(file.getKey(), file.getValue());
    }
  }

  /** Returns the files that {@link #write} has put under a folder. */
  public static List<Path> copiesUnder(Path folder) throws IOException {
    var copies = new ArrayList<Path>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path listing : files.filter(file -> file.endsWith(Corrections.LISTING)).toList()) {
        Files.readAllLines(listing).forEach(name -> copies.add(listing.resolveSibling(name)));
        copies.add(listing);
      }
    }
    return copies;
  }

  // A compiler takes a newer file for a change, and would build the whole module again.
  private static void update(Path file, byte[] content) throws IOException {
    if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(file, content);
    }
  }
}
