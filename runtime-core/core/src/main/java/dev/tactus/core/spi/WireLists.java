package dev.tactus.core.spi;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Codes a list as its length and then its items. */
public final class WireLists {
  private WireLists() {}

  public static <T> void write(ByteWriter out, List<T> items, Consumer<T> writeItem) {
    out.writeUnsigned(items.size());
    for (int at = 0; at < items.size(); at++) {
      writeItem.accept(items.get(at));
    }
  }

  public static <T> List<T> read(ByteReader in, Function<ByteReader, T> readItem) {
    List<T> items = new ArrayList<>();
    for (int left = in.readLength(); left > 0; left--) {
      items.add(readItem.apply(in));
    }
    return items;
  }
}
