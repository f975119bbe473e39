package dev.tactus.engine.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A build's record of the files that it made something from, so that start-up uses the result only
 * while it is true.
 *
 * <p>A class file that has changed was either compiled again, which makes the result stale, or
 * rewritten by an obfuscator, which does not. A witness tells the two apart: a generated class,
 * which has no source for a compiler to touch, but which an obfuscator rewrites with the rest.
 */
public final class Stamp {
  /** The folder of all stamps among a game's classes. */
  public static final String FOLDER = "META-INF/tactus/";

  // The lines of a stamp. The names of its inputs follow them.
  private static final int VALUE = 0;
  private static final int WITNESS = 1;
  private static final int WITNESS_SUM = 2;
  private static final int CLASS_SUM = 3;
  private static final int RESOURCE_SUM = 4;
  private static final int INPUTS = 5;

  private final ClassLoader loader;
  private final String path;

  /** Names a stamp whose inputs are resources of {@code loader}. */
  public Stamp(ClassLoader loader, String name) {
    this.loader = loader;
    path = FOLDER + name + ".txt";
  }

  /**
   * Writes the stamp into a folder of classes.
   *
   * @param value one line for {@link #read} to return
   * @param witness the path in that folder of a generated class
   * @param inputs the names of resources, of which some may be absent
   */
  public void write(Path classes, String value, String witness, Collection<String> inputs)
      throws IOException {
    var lines = new ArrayList<>(List.of(value, witness));
    lines.add(Long.toString(crc(Files.readAllBytes(classes.resolve(witness)))));
    lines.add(sum(inputs, true));
    lines.add(sum(inputs, false));
    lines.addAll(inputs);
    Path file = classes.resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, String.join("\n", lines));
  }

  /** Returns the value that was written, if there is such a stamp and it still holds. */
  public Optional<String> read() {
    URL file = loader.getResource(path);
    if (file == null) {
      return Optional.empty();
    }
    List<String> lines = new String(content(path).orElseThrow(), UTF_8).lines().toList();
    if (lines.size() < INPUTS) {
      return Optional.empty();
    }
    List<String> inputs = lines.subList(INPUTS, lines.size());
    // A folder is where an IDE compiles, whatever has rewritten its classes before.
    boolean rewritten =
        !file.getProtocol().equals("file")
            && content(lines.get(WITNESS))
                .filter(witness -> !lines.get(WITNESS_SUM).equals(Long.toString(crc(witness))))
                .isPresent();
    return (rewritten || sum(inputs, true).equals(lines.get(CLASS_SUM)))
            && sum(inputs, false).equals(lines.get(RESOURCE_SUM))
        ? Optional.of(lines.get(VALUE))
        : Optional.empty();
  }

  private String sum(Collection<String> inputs, boolean ofClasses) {
    long sum = 0;
    for (String name : inputs) {
      if (name.endsWith(".class") == ofClasses) {
        Optional<byte[]> file = content(name);
        sum = sum * 31 + (file.isPresent() ? crc(file.get()) : -1);
      }
    }
    return Long.toString(sum);
  }

  private Optional<byte[]> content(String name) {
    try (InputStream in = loader.getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + name, e);
    }
  }

  private static long crc(byte[] content) {
    var crc = new CRC32();
    crc.update(content);
    return crc.getValue();
  }
}
