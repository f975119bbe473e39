package dev.tactus.examples.tanks.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.examples.tanks.rules.Ground;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.rules.Terrain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in {@code maps/} were saved by Tiled 1.8.2, and all hold the bundled map. */
class TiledMapTest {
  private static final String GROUPED = "grouped-flipped-external";
  private static final Terrain VALLEY =
      Terrain.drawn(
          "^^....^...~~",
          "^.....^....~",
          "...^........",
          "...^.~..^...",
          "...^..~.^...",
          "........^...",
          "~....^.....^",
          "~~...^....^^");

  @TempDir Path folder;

  @Test
  void readsTheBundledMap() {
    assertThat(TiledMap.bundled()).isEqualTo(VALLEY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"xml", "base64", "zlib", "gzip", GROUPED})
  void readsEveryFormWithAnyLineEnds(String form) throws IOException {
    for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
      assertThat(read(text(form).replace("\n", lineEnd))).isEqualTo(VALLEY);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-32LE, true",
    "windows-1252, false",
    "Shift_JIS, false"
  })
  void readsAnotherEncodingWhetherOrNotItIsDeclared(String encoding, boolean marked)
      throws IOException {
    String text = (marked ? "\uFEFF" : "") + text(GROUPED);
    Charset charset = Charset.forName(encoding);

    assertThat(read(text.getBytes(charset))).isEqualTo(VALLEY);
    assertThat(read(text.replace("UTF-8", encoding).getBytes(charset))).isEqualTo(VALLEY);
  }

  @Test
  void mountainsAndUnpaintedSquaresBlockWithoutCollisionTiles() throws IOException {
    Terrain terrain =
        read(map(layer("plain", 1, 0, 0), layer("mountain", 0, 2, 1), layer("collision", 0, 0, 0)));

    assertThat(terrain.squares()).startsWith(Ground.WATER, Ground.MOUNTAIN, Ground.PLAIN);
  }

  @Test
  void layersOfOneNameAddUp() throws IOException {
    Terrain terrain = read(openMapWith(layer("Collision ", 0, 3, 1), layer("collision", 0, 3, 2)));

    assertThat(terrain.squares()).startsWith(Ground.PLAIN, Ground.WATER, Ground.WATER);
  }

  @Test
  void flipsAloneAreNoTileAndAnEmptyLayerMayHaveAnyName() throws IOException {
    String flipped = layer("collision", 0, 0xF000_0000, 5);

    assertThat(read(openMapWith(flipped, layer("Tile Layer 4", 0, 0)))).isEqualTo(Terrain.open());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          infinite | <map            | <map                       | turn Infinite off
          zlib     | orthogonal      | isometric                  | choose Orthogonal
          zlib     | "12" height="8" | "8" height="12"            | it is 8 by 12 squares
          zlib     | "zlib"          | "zstd"                     | "zstd" is not supported
          zlib     | "base64"        | "hex"                      | "hex" is not supported
          zlib     | "zlib"          | "gzip"                     | gzip data is damaged
          zlib     | ZwAAh           | ZwAAg                      | "mountain": its zlib data is damaged
          zlib     | eJxjZG          | eJx!ZG                     | base64 data is damaged
          zlib     | compression=    | c=                         | fewer than 96 tiles
          zlib     | "mountain"      | "mountains"                | "mountains": name it plain, mountain
          zlib     | "mountain"      | "mountain" offsetx="40"    | Set the offset to 0
          zlib     | "collision"     | "plain"                    | no tile layer named "collision"
          zlib     | </map>          | ''                         | not a map in Tiled's XML format
          xml      | <tile gid="2"/> | ''                         | 80 tiles instead of 96
          xml      | gid="2"         | gid="-2"                   | "-2" is not a tile's number
          grouped  | "Obstacles"     | "Obstacles" offsety="-0.5" | Set the offset to 0
          grouped  | "Notes"         | "Collision"                | Paint it as a tile layer
          grouped  | 2,536870914,    | 2;536870914,               | "2;536870914" is not a tile's number
          """)
  void namesTheCause(String form, String found, String replacement, String cause)
      throws IOException {
    String text = text(form.equals("grouped") ? GROUPED : form).replace(found, replacement);

    assertRefused(text, cause);
  }

  @Test
  void refusesFilesThatAreNoMaps() {
    assertRefused("", "not a map in Tiled's XML format");
    assertRefused("{\"width\": 12}", "not a map in Tiled's XML format");
    assertRefused("<tileset/>", "it holds a <tileset>, not a <map>");
    assertThatThrownBy(() -> TiledMap.read(folder.resolve("none.tmx")))
        .hasMessageStartingWith("There is no map at");
  }

  @Test
  void refusesAMapOnWhichTheTanksCannotMeet() {
    int[] wall = new int[Square.ROWS];
    Arrays.setAll(wall, row -> new Square(6, row).index());

    assertRefused(openMapWith(layer("collision", 0, 3, wall)), "from the tank at 1, 2 to the one");
    assertRefused(openMapWith(layer("collision", 3, 0, 7)), "1 open squares for 4 tanks");
  }

  @Test
  void skipsTheDtdOfOldVersionsAndReadsNoExternalEntity() throws IOException {
    Path tiles = Files.writeString(folder.resolve("layer.xml"), layer("mountain", 0, 2, 0));
    String doctype = "<!DOCTYPE map SYSTEM \"" + folder.resolve("missing.dtd").toUri() + "\">";
    String entity = "<!DOCTYPE map [<!ENTITY more SYSTEM \"" + tiles.toUri() + "\">]>";

    assertThat(read(doctype + openMapWith())).isEqualTo(Terrain.open());
    assertRefused(entity + openMapWith("&more;"), "accessExternalDTD");
  }

  @Test
  void refusesWhatIsFarTooLargeOrTooDeep() throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(packed)) {
      out.write(new byte[1 << 22]);
    }
    String swollen = Base64.getEncoder().encodeToString(packed.toByteArray());

    assertRefused(text("zlib").replace("eJxjZGBgYBzFA4YBSkAAYQ==", swollen), "more than 96 tiles");
    assertRefused(openMapWith(" ".repeat(9 << 20)), "larger than 8 MiB");
    assertRefused(openMapWith("<group>".repeat(9999), "</group>".repeat(9999)), "depth");
  }

  private void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadMap.class)
        .hasMessageContainingAll("map.tmx", cause);
  }

  private Terrain read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  private Terrain read(byte[] bytes) throws IOException {
    return TiledMap.read(Files.write(folder.resolve("map.tmx"), bytes));
  }

  private static String text(String form) throws IOException {
    try (var in = TiledMapTest.class.getResourceAsStream("/maps/" + form + ".tmx")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static String openMapWith(String... more) {
    return map(
        layer("plain", 1, 1),
        layer("mountain", 0, 0),
        layer("collision", 0, 0),
        String.join("", more));
  }

  private static String map(String... layers) {
    return "<map orientation='orthogonal' width='12' height='8'>%s</map>"
        .formatted(String.join("", layers));
  }

  /** Returns a layer that has {@code tile} at the given indexes, and {@code rest} elsewhere. */
  private static String layer(String name, int rest, int tile, int... indexes) {
    String[] tiles = new String[Square.COUNT];
    Arrays.fill(tiles, Integer.toUnsignedString(rest));
    for (int index : indexes) {
      tiles[index] = Integer.toUnsignedString(tile);
    }
    return "<layer name='%s' width='12' height='8'><data encoding='csv'>%s</data></layer>"
        .formatted(name, String.join(",", tiles));
  }
}
