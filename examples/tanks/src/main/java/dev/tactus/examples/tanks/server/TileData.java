package dev.tactus.examples.tanks.server;

import dev.tactus.examples.tanks.rules.Square;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.w3c.dom.Element;

/** Decodes the tiles of one layer of a Tiled map. */
final class TileData {
  // The top four bits of a tile's number say how it is flipped and turned.
  private static final int WITHOUT_FLIPS = 0x0FFF_FFFF;
  private static final int LAYER_BYTES = Square.COUNT * Integer.BYTES;
  private static final String FIX = " In Map Properties, set Tile Layer Format to CSV.";

  private TileData() {}

  /** Returns the index of each square that has a tile, whichever tile it is. */
  static BitSet painted(Element layer) {
    List<Element> data = Xml.children(layer, "data");
    BadMap.unless(data.size() == 1, "it has " + data.size() + " <data> elements instead of 1.");
    int[] tiles = tiles(data.get(0));
    BadMap.unless(
        tiles.length == Square.COUNT,
        "it has %d tiles instead of %d.".formatted(tiles.length, Square.COUNT));
    var painted = new BitSet();
    for (int index = 0; index < tiles.length; index++) {
      painted.set(index, (tiles[index] & WITHOUT_FLIPS) != 0);
    }
    return painted;
  }

  private static int[] tiles(Element data) {
    String encoding = data.getAttribute("encoding");
    return switch (encoding) {
      case "" ->
          Xml.children(data, "tile").stream()
              .mapToInt(tile -> tile.hasAttribute("gid") ? number(tile.getAttribute("gid")) : 0)
              .toArray();
      case "csv" ->
          Arrays.stream(data.getTextContent().strip().split(",", 0))
              .mapToInt(TileData::number)
              .toArray();
      case "base64" -> unpack(data.getTextContent(), data.getAttribute("compression"));
      default -> throw new BadMap("the encoding \"" + encoding + "\" is not supported." + FIX);
    };
  }

  private static int number(String text) {
    try {
      return Integer.parseUnsignedInt(text.strip());
    } catch (NumberFormatException e) {
      throw new BadMap("\"%.20s\" is not a tile's number.".formatted(text.strip()), e);
    }
  }

  private static int[] unpack(String base64, String compression) {
    byte[] bytes;
    try (InputStream in = decompress(decode(base64), compression)) {
      // One byte more than is due shows an excess without inflating all of it.
      bytes = in.readNBytes(LAYER_BYTES + 1);
    } catch (IOException e) {
      throw new BadMap("its " + compression + " data is damaged: " + e.getMessage(), e);
    }
    BadMap.unless(
        bytes.length == LAYER_BYTES,
        "it has %s than %d tiles."
            .formatted(bytes.length < LAYER_BYTES ? "fewer" : "more", Square.COUNT));
    int[] tiles = new int[Square.COUNT];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tiles);
    return tiles;
  }

  private static InputStream decode(String base64) {
    try {
      return new ByteArrayInputStream(Base64.getDecoder().decode(base64.replaceAll("\\s", "")));
    } catch (IllegalArgumentException e) {
      throw new BadMap("its base64 data is damaged: " + e.getMessage(), e);
    }
  }

  private static InputStream decompress(InputStream in, String compression) throws IOException {
    return switch (compression) {
      case "" -> in;
      case "zlib" -> new InflaterInputStream(in);
      case "gzip" -> new GZIPInputStream(in);
      default ->
          throw new BadMap("the compression \"" + compression + "\" is not supported." + FIX);
    };
  }
}
