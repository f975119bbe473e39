package dev.tactus.builder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunnableJarTest {
  @TempDir Path folder;
  private List<Path> classPath;

  @BeforeEach
  void makeAFolderAndALibrary() throws IOException {
    classPath = List.of(folder.resolve("classes"), folder.resolve("library.jar"));
    write(classPath.get(0), Map.of("page.html", "mine", "META-INF/services/Codec", "First"));
    try (FileSystem jar = FileSystems.newFileSystem(classPath.get(1), Map.of("create", true))) {
      write(
          jar.getPath("/"),
          Map.of(
              "page.html", "theirs",
              "META-INF/services/Codec", "Second",
              "META-INF/MANIFEST.MF", "Main-Class: Other\n",
              "META-INF/LIBRARY.SF", "signature",
              "META-INF/versions/9/module-info.class", "module"));
    }
  }

  @Test
  void theGameWinsServicesAreJoinedAndSignaturesGo() throws IOException {
    try (var jar = new JarFile(merge("game.jar").toFile())) {
      assertThat(jar.stream().map(JarEntry::getName))
          .containsExactly("META-INF/MANIFEST.MF", "page.html", "META-INF/services/Codec");
      assertThat(jar.getManifest().getMainAttributes().getValue("Main-Class")).isEqualTo("Main");
      assertThat(read(jar, "page.html")).isEqualTo("mine");
      assertThat(read(jar, "META-INF/services/Codec")).isEqualTo("First\nSecond\n");
    }
  }

  @Test
  void licencesAreJoinedAndALibraryWithNoneIsNamedUntilTheNoticeHasIt() throws IOException {
    Path jar = folder.resolve("game.jar");
    write(classPath.get(0), Map.of("LICENSE", "Mine"));
    assertThat(RunnableJar.write(jar, "Main", classPath)).containsExactly("library.jar");
    write(classPath.get(0), Map.of("META-INF/NOTICE", "The Library is by Ada."));
    assertThat(RunnableJar.write(jar, "Main", classPath)).isEmpty();

    try (FileSystem library = FileSystems.newFileSystem(classPath.get(1))) {
      write(library.getPath("/"), Map.of("LICENSE", "Theirs"));
    }
    try (var merged = new JarFile(merge("game.jar").toFile())) {
      assertThat(read(merged, "LICENSE")).isEqualTo("Mine\nTheirs\n");
    }
  }

  @Test
  void theTimesOfFilesDoNotChangeItsBytes() throws IOException {
    Path first = merge("first.jar");
    Files.setLastModifiedTime(classPath.get(0).resolve("page.html"), FileTime.fromMillis(0));
    assertThat(merge("second.jar")).hasSameBinaryContentAs(first);
  }

  private Path merge(String name) throws IOException {
    RunnableJar.write(folder.resolve(name), "Main", classPath);
    return folder.resolve(name);
  }

  private static String read(JarFile jar, String name) throws IOException {
    return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
  }

  private static void write(Path root, Map<String, String> files) throws IOException {
    for (var file : files.entrySet()) {
      Files.createDirectories(root.resolve(file.getKey()).getParent());
      Files.writeString(root.resolve(file.getKey()), file.getValue());
    }
  }
}
