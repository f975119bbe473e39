package dev.tactus.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
  @TempDir Path folder;
  private Class<?> owner;

  static final class Owner {}

  @BeforeEach
  void loadAClassWhoseResourcesAreInTheFolder() throws Exception {
    URL classes = Owner.class.getProtectionDomain().getCodeSource().getLocation();
    var loader = new URLClassLoader(new URL[] {folder.toUri().toURL(), classes}, null);
    owner = loader.loadClass(Owner.class.getName());
  }

  @ParameterizedTest
  @ValueSource(strings = {"é\n\n🌲\n", "é\r\n\r\n🌲\r\n", "\uFEFFé\r\n\n🌲\n", "é\r\r🌲\r"})
  void textIsTheSameHoweverItWasSavedAndBytesAreExact(String saved) throws IOException {
    Files.writeString(folder.resolve("map"), saved);

    assertThat(Assets.text(owner, "/map")).isEqualTo("é\n\n🌲\n");
    assertThat(Assets.bytes(owner, "/map")).isEqualTo(saved.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE"})
  void anotherEncodingIsRefused(String encoding) throws IOException {
    Files.writeString(folder.resolve("map"), "café", Charset.forName(encoding));

    assertThatThrownBy(() -> Assets.text(owner, "/map"))
        .hasMessageStartingWith("The asset map is not UTF-8 text.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/maps/../map", "/./map", "//map", "/maps/", "/maps\\map", ""})
  void aNameThatWouldWorkOnlyOutsideAJarIsRefused(String name) {
    assertThatThrownBy(() -> Assets.bytes(owner, name)).hasMessageContaining("needs a plain path");
  }

  @Test
  void neitherACallerNorARebuildChangesWhatWasRead() throws IOException {
    Files.write(folder.resolve("map"), new byte[] {1});
    Assets.bytes(owner, "/map")[0] = 2;
    Files.write(folder.resolve("map"), new byte[] {3});

    assertThat(Assets.bytes(owner, "/map")).containsExactly(1);
  }

  @Test
  void aFileOverTheLimitIsRefused() throws IOException {
    Files.write(folder.resolve("map"), new byte[(16 << 20) + 1]);

    assertThatThrownBy(() -> Assets.bytes(owner, "/map")).hasMessageContaining("than 16 MiB");
  }
}
