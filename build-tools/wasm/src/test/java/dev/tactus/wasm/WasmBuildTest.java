package dev.tactus.wasm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.aayushatharva.brotli4j.decoder.Decoder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the compiled code computes is the subject of the conformance suite. */
class WasmBuildTest {
  @TempDir Path folder;

  @Test
  void onlyAChangeToWhatItReadOrWroteCostsACompilation() throws IOException {
    compile("Page", "System.out.println(1);");
    assertThat(build()).isTrue();
    byte[] first = Files.readAllBytes(module());

    compile("Server", "System.out.println(2);");
    assertThat(build()).isFalse();

    Files.write(module(), new byte[0]);
    assertThat(build()).isTrue();
    assertThat(module()).as("A second build of the same code").hasBinaryContent(first);

    compile("Page", "System.out.println(3);");
    assertThat(build()).isTrue();
    assertThat(Files.readAllBytes(module())).isNotEqualTo(first);
  }

  @Test
  void whatIsKeptFromEarlierBuildsChangesNoByte() throws Exception {
    String page = "class Box { static %s int size; } System.out.println(Box.size * Box.size);";
    compile("Page", page.formatted(""));
    build();
    byte[] first = Files.readAllBytes(module());
    // The page's own code stays the same, but may no longer read the field just once.
    compile("Page", page.formatted("volatile"));
    build();
    byte[] second = Files.readAllBytes(module());

    Files.delete(folder.resolve("stamp"));
    var fresh = new FutureTask<>(this::build);
    new Thread(fresh).start();

    assertThat(fresh.get()).isTrue();
    assertThat(second).isNotEqualTo(first).isEqualTo(Files.readAllBytes(module()));
  }

  @Test
  void codeThatNoBrowserCanRunIsNamedWithItsLine() throws IOException {
    compile("Page", "Runtime.getRuntime().addShutdownHook(null);");
    assertThatThrownBy(this::build)
        .isInstanceOf(WasmBuildFailure.class)
        .hasMessageContainingAll("Runtime.addShutdownHook", "Page.main(Page.java:1)");
    assertThat(module()).doesNotExist();
  }

  @Test
  void anAssetMustExistAndAChangeToItCostsACompilation() throws IOException {
    compile("Page", "System.out.println(dev.tactus.engine.Assets.text(Page.class, \"map\"));");
    assertThatThrownBy(this::build)
        .isInstanceOf(WasmBuildFailure.class)
        .hasMessageStartingWith("Page.java:1: The asset map is missing.");

    Files.writeString(folder.resolve("map"), "hills");
    assertThat(build()).isTrue();
    Files.writeString(folder.resolve("map"), "dales");
    assertThat(build()).isTrue();
    assertThat(module()).content(StandardCharsets.ISO_8859_1).contains("dales");
  }

  @Test
  void aReadOfTheClassPathIsRefusedWithItsLine() throws IOException {
    compile("Page", "System.out.println(Page.class.getResourceAsStream(arguments[0]));");
    assertThatThrownBy(this::build)
        .isInstanceOf(WasmBuildFailure.class)
        .hasMessageContainingAll("no class path", "Page.main(Page.java:1)");
  }

  @Test
  void aModuleComesWithItsNoticeAndNeverWithAStaleCompressedCopy() throws IOException {
    compile("Page", "System.out.println(1);");
    WasmBuild.of("Page").classPath(List.of(folder)).compress(true).writeTo(module());
    Path compressed = module().resolveSibling("game.wasm.br");
    assertThat(Decoder.decompress(Files.readAllBytes(compressed)).getDecompressedData())
        .isEqualTo(Files.readAllBytes(module()));
    assertThat(module().resolveSibling("NOTICE.txt"))
        .content()
        .contains("OpenJDK " + Runtime.version(), "Classpath Exception");

    build();
    assertThat(compressed).doesNotExist();
  }

  @Test
  void theNoticeHasTheGamesOwnAndThoseOfTheLibrariesInTheModule(@TempDir Path jars)
      throws IOException {
    compile("Page", "class Lent {} System.out.println(new Lent());");
    Files.writeString(
        Files.createDirectory(folder.resolve("META-INF")).resolve("NOTICE"), "By Ada.");
    for (String name : List.of("used", "unused")) {
      try (FileSystem jar =
          FileSystems.newFileSystem(jars.resolve(name + ".jar"), Map.of("create", true))) {
        Files.writeString(jar.getPath("LICENSE"), "The licence of " + name);
        if (name.equals("used")) {
          Files.move(folder.resolve("Page$1Lent.class"), jar.getPath("Page$1Lent.class"));
        }
      }
    }

    WasmBuild.of("Page")
        .classPath(List.of(folder, jars.resolve("used.jar"), jars.resolve("unused.jar")))
        .writeTo(module());

    assertThat(module().resolveSibling("NOTICE.txt"))
        .content()
        .contains("By Ada.", "The licence of used")
        .doesNotContain("unused");
  }

  private Path module() {
    return folder.resolve("site/game.wasm");
  }

  private boolean build() {
    return WasmBuild.of("Page")
        .classPath(List.of(folder))
        .stampFile(folder.resolve("stamp"))
        .writeTo(module());
  }

  private void compile(String name, String statement) throws IOException {
    String source = "public class %s { public static void main(String[] arguments) { %s } }";
    Path file =
        Files.writeString(folder.resolve(name + ".java"), source.formatted(name, statement));
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, file.toString()))
        .isZero();
  }
}
