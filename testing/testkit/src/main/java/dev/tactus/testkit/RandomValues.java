package dev.tactus.testkit;

import dev.tactus.engine.Player;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.TreeWriter;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes values of a message type from its schema: mostly plausible ones, and some hostile ones. */
final class RandomValues<T> {
  private static final int MAX_DEPTH = 12;

  /** All the numbers of one value come from one range, or few would pass {@code validate}. */
  private static final List<Range> RANGES =
      List.of(
          new Range(-1, 1),
          new Range(0, 1),
          new Range(0, 3),
          new Range(0, 7),
          new Range(0, 15),
          new Range(-10, 10),
          new Range(0, 100),
          new Range(-200, 1000));

  private static final List<Double> EDGES =
      List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0, 3e38, 1e-40);
  private static final List<String> TEXTS =
      List.of(
          "", " ", "a", "b", "Ada", "two words", "É", "世界😀", "\uD83D", "<b>\n", "x".repeat(300));

  private record Range(int min, int max) {}

  private final Codec<T> codec;
  private final Layout layout;
  private final Arc4Random random;
  private Range range = RANGES.get(0);
  private boolean hostile;
  private List<Player> players = List.of();

  RandomValues(Codec<T> codec, Arc4Random random) {
    this.codec = codec;
    this.layout = Layout.parse(codec.schema().text());
    this.random = random;
  }

  /** Returns a value that may name {@code seated} players, or null if its constructor refused. */
  @Nullable T next(List<Player> seated) {
    hostile = random.nextInt(8) == 0;
    return make(seated);
  }

  /** As {@link #next}, without extreme numbers. */
  @Nullable T plausible(List<Player> seated) {
    hostile = false;
    return make(seated);
  }

  private @Nullable T make(List<Player> seated) {
    players = seated;
    range = random.pick(RANGES);
    try {
      return codec.fromBytes(TreeWriter.write(layout, value(layout, 0)));
    } catch (MalformedData refused) {
      return null;
    }
  }

  private @Nullable Object value(Layout type, int depth) {
    if (depth > MAX_DEPTH) {
      return null;
    }
    return switch (type.kind) {
      case BOOLEAN -> random.nextBoolean();
      case BYTE -> whole(Byte.MAX_VALUE);
      case SHORT -> whole(Short.MAX_VALUE);
      case INT -> whole(Integer.MAX_VALUE);
      case LONG -> whole(Long.MAX_VALUE);
      case FLOAT, DOUBLE -> edge() ? random.pick(EDGES) : random.nextDouble(range.min, range.max);
      case CHAR -> String.valueOf((char) (edge() ? random.nextInt() : 'a' + random.nextInt(26)));
      case STRING, RANDOM -> random.pick(TEXTS);
      case PLAYER ->
          players.isEmpty() || edge()
              ? whole(Integer.MAX_VALUE)
              : random.pick(players).id().value();
      case ENUM -> type.members.isEmpty() ? null : random.pick(type.members);
      case NULLABLE -> random.nextInt(3) == 0 ? null : value(type.parts.get(0), depth + 1);
      case ARRAY, LIST, SET -> items(type, depth + 1);
      case MAP ->
          type.parts.get(0).isPlainKey() ? entries(type, depth + 1) : items(type, depth + 1);
      case RECORD, CLASS -> fields(type, depth + 1);
      case SEALED -> variant(type, depth + 1);
      case ANY, OPEN -> throw new IllegalArgumentException("No message holds " + type.name);
    };
  }

  private boolean edge() {
    return hostile && random.nextBoolean();
  }

  private long whole(long max) {
    return edge()
        ? random.pick(List.of(max, -max - 1, -1L, random.nextLong() % max))
        : random.nextInt(range.min, range.max + 1) % max;
  }

  private int length(int depth) {
    return random.nextInt(depth <= 3 && random.nextInt(4) == 0 ? 20 : 4);
  }

  private List<@Nullable Object> items(Layout type, int depth) {
    List<@Nullable Object> items = new ArrayList<>();
    for (int left = length(depth); left > 0; left--) {
      Object item = value(type.parts.get(0), depth);
      if (type.kind == Layout.Kind.MAP) {
        Map<String, @Nullable Object> pair = new LinkedHashMap<>();
        pair.put("key", item);
        pair.put("value", value(type.parts.get(1), depth));
        item = pair;
      }
      if (type.kind != Layout.Kind.SET || !items.contains(item)) {
        items.add(item);
      }
    }
    return items;
  }

  private Map<String, @Nullable Object> entries(Layout type, int depth) {
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    for (int left = length(depth); left > 0; left--) {
      entries.put(String.valueOf(value(type.parts.get(0), depth)), value(type.parts.get(1), depth));
    }
    return entries;
  }

  private Map<String, @Nullable Object> fields(Layout type, int depth) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    if (type.kind == Layout.Kind.ENUM) {
      fields.put(Layout.CONSTANT_KEY, value(type, depth));
    }
    for (int at = 0; at < type.parts.size(); at++) {
      fields.put(type.members.get(at), value(type.parts.get(at), depth));
    }
    return fields;
  }

  private Map<String, @Nullable Object> variant(Layout type, int depth) {
    int index = random.nextInt(type.parts.size());
    Map<String, @Nullable Object> fields = fields(type.parts.get(index), depth);
    fields.put(Layout.VARIANT_KEY, type.members.get(index));
    return fields;
  }
}
