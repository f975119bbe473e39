package dev.tactus.wasm.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Gathers the licences of the code in a module. */
final class Notices {
  /** The template speaks for these. */
  private static final Pattern KNOWN =
      Pattern.compile("(java|jdk|sun|org\\.teavm|dev\\.tactus)\\..*");

  private static final Pattern LICENCE =
      Pattern.compile("(?i)(META-INF/)?(LICEN[SC]E|NOTICE|COPYING)[^/]*(?<!\\.class)");

  private Notices() {}

  /** Returns the usual text, the game's own {@code META-INF/NOTICE}, and those of its libraries. */
  static String of(Collection<String> classNames, ClassLoader classes) throws IOException {
    var text =
        new StringBuilder(
            Loader.read(Notices.class, "NOTICE.txt")
                .formatted(Runtime.version(), System.getProperty("java.vendor")));
    for (URL own : Collections.list(classes.getResources("META-INF/NOTICE"))) {
      if (own.getProtocol().equals("file")) {
        text.append('\n').append(Files.readString(Path.of(URI.create(own.toString()))));
      }
    }
    for (Path jar : jarsOf(classNames, classes)) {
      text.append('\n').append(jar.getFileName()).append(", under its own licence.\n");
      try (var zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          if (LICENCE.matcher(entry.getName()).matches()) {
            text.append('\n').append(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
          }
        }
      }
    }
    return text.toString();
  }

  /** Asks for every copy of a class, since a corrected one comes before its library's. */
  private static Set<Path> jarsOf(Collection<String> classNames, ClassLoader classes)
      throws IOException {
    Set<Path> jars = new TreeSet<>(Comparator.comparing(Path::getFileName));
    for (String name : classNames.stream().filter(KNOWN.asMatchPredicate().negate()).toList()) {
      for (URL copy : Collections.list(classes.getResources(name.replace('.', '/') + ".class"))) {
        if (copy.openConnection() instanceof JarURLConnection inJar) {
          jars.add(Path.of(URI.create(inJar.getJarFileURL().toString())));
        }
      }
    }
    return jars;
  }
}
