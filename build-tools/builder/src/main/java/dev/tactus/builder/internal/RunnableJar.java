package dev.tactus.builder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Merges a class path into one jar. The same class path always gives the same bytes. */
public final class RunnableJar {
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  // They describe or sign one jar, and would be false of the whole.
  private static final Pattern DROPPED =
      Pattern.compile("(.*/)?module-info\\.class|META-INF/(INDEX\\.LIST|[^/]*\\.(SF|DSA|RSA|EC))");
  private static final Pattern LICENCE =
      Pattern.compile("(?i)(.*/)?(LICEN[SC]E|NOTICE|COPYING)[^/]*(?<!\\.class)");
  private static final Pattern JOINED =
      Pattern.compile(
          "META-INF/services/.*|(?i)(META-INF/)?(LICEN[SC]E|NOTICE|COPYING)[^/]*(?<!\\.class)");

  private final ZipOutputStream zip;
  private final Set<String> written = new HashSet<>();
  private final Map<String, ByteArrayOutputStream> joined = new TreeMap<>();

  private RunnableJar(ZipOutputStream zip) {
    this.zip = zip;
  }

  /**
   * Writes the jar. Of two files with one name the first wins, as on a class path.
   *
   * @return the libraries that have no licence file, and that no {@code META-INF/NOTICE} names
   */
  public static List<String> write(Path jar, String mainClass, List<Path> classPath)
      throws IOException {
    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      var merged = new RunnableJar(zip);
      merged.put(JarFile.MANIFEST_NAME, manifest(mainClass));
      List<String> bare = new ArrayList<>();
      for (Path entry : classPath) {
        if (Files.isDirectory(entry)) {
          merged.addTree(entry);
        } else if (Files.exists(entry)) {
          try (FileSystem library = FileSystems.newFileSystem(entry)) {
            if (!merged.addTree(library.getPath("/"))) {
              bare.add(entry.getFileName().toString());
            }
          }
        }
      }
      for (var file : merged.joined.entrySet()) {
        merged.put(file.getKey(), file.getValue().toByteArray());
      }
      String notice =
          merged
              .joined
              .getOrDefault("META-INF/NOTICE", new ByteArrayOutputStream())
              .toString(UTF_8)
              .toLowerCase(Locale.ROOT);
      // A jar's name begins with its project's: netty-buffer-4.2.jar.
      return bare.stream()
          .filter(
              name ->
                  !notice.contains(name.toLowerCase(Locale.ROOT).replaceFirst("-.*|\\.jar$", "")))
          .toList();
    }
  }

  private static byte[] manifest(String mainClass) throws IOException {
    var manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.put(Attributes.Name.MAIN_CLASS, mainClass);
    main.put(Attributes.Name.MULTI_RELEASE, "true");
    // SQLite and Netty load native code, of which JDK 24 and later would otherwise warn.
    main.putValue("Enable-Native-Access", "ALL-UNNAMED");
    var bytes = new ByteArrayOutputStream();
    manifest.write(bytes);
    return bytes.toByteArray();
  }

  /** Returns whether it held a licence file. */
  private boolean addTree(Path root) throws IOException {
    boolean licensed = false;
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String name =
            root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "/");
        licensed |= LICENCE.matcher(name).matches();
        if (JOINED.matcher(name).matches()) {
          var content = joined.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
          Files.copy(file, content);
          content.write('\n');
        } else if (!DROPPED.matcher(name).matches()) {
          put(name, Files.readAllBytes(file));
        }
      }
    }
    return licensed;
  }

  private void put(String name, byte[] content) throws IOException {
    if (written.add(name)) {
      var entry = new ZipEntry(name);
      entry.setTimeLocal(FIXED_TIME);
      zip.putNextEntry(entry);
      zip.write(content);
    }
  }
}
