package dev.tactus.builder.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.builder.BuildFailure;
import dev.tactus.builder.GameProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameModuleTest {
  @TempDir Path folder;

  @Test
  void aPagesMainIsFound() throws IOException {
    try (GameModule module = pageWith("public static void main(String... args)")) {
      assertThat(module.mainClassIn("browser", "mainClass")).contains("game.browser.Page");
      assertThat(module.mainClassIn("offline", "offlineMainClass")).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"void main()", "static void main(String[] a)", "public static void main()"})
  void aMainThatOnlyJava25LaunchesIsNamed(String main) throws IOException {
    try (GameModule module = pageWith(main)) {
      assertThatThrownBy(() -> module.mainClassIn("browser", "mainClass"))
          .isInstanceOf(BuildFailure.class)
          .hasMessageContainingAll("game.browser.Page", "public static void main(String[] args)");
    }
  }

  private GameModule pageWith(String main) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Page.java"), "package game.browser; class Page { " + main + " {} }");
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString());
    return new GameModule(
        new GameProject(List.of(folder), List.of(), folder, folder, List.of(), List.of()));
  }
}
