package dev.tactus.wasm.internal;

import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.fingerprint.spi.Digest;
import dev.tactus.wasm.spi.GameClassLoader;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a build can be skipped. Its file holds a digest, and then the name of each resource
 * that the last build read: an edit to any other class, such as a server's, costs no compilation.
 */
public final class BuildStamp {
  private final String settings;
  private final GameClassLoader classes;
  private final List<Path> outputs;

  /** Describes a build that reads through {@code classes} and writes {@code outputs}. */
  public BuildStamp(String settings, GameClassLoader classes, List<Path> outputs) {
    this.settings = settings;
    this.classes = classes;
    this.outputs = outputs;
  }

  /** Returns whether inputs and outputs are as they were when {@code file} was written. */
  public boolean matches(Path file) throws IOException {
    if (!Files.exists(file) || !outputs.stream().allMatch(Files::exists)) {
      return false;
    }
    List<String> lines = Files.readAllLines(file);
    return !lines.isEmpty() && lines.get(0).equals(digest(lines.subList(1, lines.size())));
  }

  /** Records the build that has just ended. */
  public void write(Path file) throws IOException {
    var lines = new ArrayList<>(classes.requested());
    lines.add(0, digest(lines));
    Files.createDirectories(file.toAbsolutePath().getParent());
    Files.write(file, lines);
  }

  private String digest(Collection<String> resources) throws IOException {
    var digest = new Digest().add(settings);
    for (String name : resources) {
      digest.add(checksum(classes.getResource(name)));
    }
    var files = new ArrayList<>(outputs);
    files.addAll(codeOf(BuildStamp.class));
    files.addAll(codeOf(Fingerprint.class));
    for (Path file : files) {
      digest.add(checksum(file.toUri().toURL()));
    }
    return Long.toHexString(digest.finish());
  }

  private static long checksum(@Nullable URL file) throws IOException {
    if (file == null) {
      return -1;
    }
    URLConnection connection = file.openConnection();
    // A jar lists its files' checksums, and inflating them would take a tenth of a rebuild.
    if (connection instanceof JarURLConnection jar) {
      return jar.getJarEntry().getCrc();
    }
    try (InputStream content = connection.getInputStream()) {
      var checksum = new CRC32();
      checksum.update(content.readAllBytes());
      return checksum.getValue();
    }
  }

  private static List<Path> codeOf(Class<?> tool) throws IOException {
    try (Stream<Path> files =
        Files.walk(Path.of(tool.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
