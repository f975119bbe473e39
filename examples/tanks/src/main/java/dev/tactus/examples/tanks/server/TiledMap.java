package dev.tactus.examples.tanks.server;

import dev.tactus.examples.tanks.rules.Ground;
import dev.tactus.examples.tanks.rules.Routes;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.rules.Terrain;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.w3c.dom.Element;

/**
 * Reads a map that the Tiled editor saved. Only a tile's layer matters, not its picture, so
 * tilesets are never opened.
 */
public final class TiledMap {
  private static final int MAX_MEBIBYTES = 8;
  private static final List<String> LAYERS = List.of("plain", "mountain", "collision");

  private final Map<String, BitSet> layers = new HashMap<>();

  private TiledMap() {}

  /** Returns the map that comes with the game. */
  public static Terrain bundled() {
    try (InputStream in = TiledMap.class.getResourceAsStream("valley.tmx")) {
      return read(Objects.requireNonNull(in, "valley.tmx is not on the class path"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a {@code .tmx} file.
   *
   * @throws BadMap naming the file and what is wrong with it
   */
  public static Terrain read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    } catch (NoSuchFileException e) {
      throw new BadMap("There is no map at " + file + ".", e);
    } catch (IOException e) {
      throw new BadMap("Cannot read the map " + file + ": " + e, e);
    } catch (BadMap e) {
      throw new BadMap("Cannot use the map " + file + ": " + e.getMessage(), e);
    }
  }

  private static Terrain read(InputStream in) throws IOException {
    byte[] file = in.readNBytes(MAX_MEBIBYTES << 20);
    BadMap.unless(in.read() < 0, "it is larger than " + MAX_MEBIBYTES + " MiB.");
    Element map = Xml.parse(file);
    checkShape(map);
    var reader = new TiledMap();
    reader.readLayers(map, /* shifted= */ false);
    Terrain terrain = reader.terrain();
    checkPlayable(terrain);
    return terrain;
  }

  private static void checkShape(Element map) {
    BadMap.unless(
        map.getTagName().equals("map"), "it holds a <" + map.getTagName() + ">, not a <map>.");
    String orientation = map.getAttribute("orientation");
    BadMap.unless(
        orientation.equals("orthogonal"),
        "its orientation is \"" + orientation + "\". In Map Properties, choose Orthogonal.");
    BadMap.unless(
        !map.getAttribute("infinite").equals("1"),
        "it is infinite. In Map Properties, turn Infinite off.");
    checkSize(map);
  }

  private static void checkSize(Element element) {
    String size = element.getAttribute("width") + " by " + element.getAttribute("height");
    String wanted = Square.COLUMNS + " by " + Square.ROWS;
    BadMap.unless(
        size.equals(wanted), "it is %s squares. Resize the map to %s.".formatted(size, wanted));
  }

  private void readLayers(Element parent, boolean shifted) {
    for (Element group : Xml.children(parent, "group")) {
      readLayers(group, shifted || isShifted(group));
    }
    for (Element objects : Xml.children(parent, "objectgroup")) {
      BadMap.unless(
          !LAYERS.contains(nameOf(objects)),
          "\"%s\" is an object layer. Paint it as a tile layer."
              .formatted(objects.getAttribute("name")));
    }
    for (Element layer : Xml.children(parent, "layer")) {
      try {
        readLayer(layer, shifted || isShifted(layer));
      } catch (BadMap e) {
        throw new BadMap("layer \"" + layer.getAttribute("name") + "\": " + e.getMessage(), e);
      }
    }
  }

  private void readLayer(Element layer, boolean shifted) {
    checkSize(layer);
    BitSet painted = TileData.painted(layer);
    if (LAYERS.contains(nameOf(layer))) {
      BadMap.unless(!shifted, "it or its group has an offset. Set the offset to 0.");
      layers.computeIfAbsent(nameOf(layer), name -> new BitSet()).or(painted);
    } else {
      // It may be a misspelt layer of obstacles, which would otherwise vanish unnoticed.
      BadMap.unless(painted.isEmpty(), "name it plain, mountain or collision, or remove it.");
    }
  }

  private static String nameOf(Element layer) {
    return layer.getAttribute("name").strip().toLowerCase(Locale.ROOT);
  }

  private static boolean isShifted(Element layer) {
    return List.of("x", "y", "offsetx", "offsety").stream()
        .anyMatch(attribute -> !layer.getAttribute(attribute).matches("-?[0.]*"));
  }

  private Terrain terrain() {
    BitSet plain = layer("plain");
    BitSet mountain = layer("mountain");
    BitSet collision = layer("collision");
    List<Ground> squares = new ArrayList<>();
    for (int index = 0; index < Square.COUNT; index++) {
      if (mountain.get(index)) {
        squares.add(Ground.MOUNTAIN);
      } else {
        squares.add(plain.get(index) && !collision.get(index) ? Ground.PLAIN : Ground.WATER);
      }
    }
    return new Terrain(squares);
  }

  private BitSet layer(String name) {
    BitSet layer = layers.get(name);
    if (layer == null) {
      throw new BadMap("it has no tile layer named \"" + name + "\". Add one; it may be empty.");
    }
    return layer;
  }

  private static void checkPlayable(Terrain terrain) {
    List<Square> starts = terrain.starts();
    BadMap.unless(
        starts.size() == Terrain.TANKS,
        "it has %d open squares for %d tanks.".formatted(starts.size(), Terrain.TANKS));
    Square first = starts.get(0);
    var routes = new Routes(first, terrain::isOpen);
    for (Square start : starts) {
      BadMap.unless(
          routes.stepsTo(start) != Routes.UNREACHABLE,
          "no way leads from the tank at %d, %d to the one at %d, %d. Clear a path."
              .formatted(first.column(), first.row(), start.column(), start.row()));
    }
  }
}
