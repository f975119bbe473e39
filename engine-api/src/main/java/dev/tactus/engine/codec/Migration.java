package dev.tactus.engine.codec;

import dev.tactus.engine.codec.internal.graph.NodesToJson;
import dev.tactus.engine.codec.spi.MessageCodec;
import dev.tactus.engine.codec.spi.schema.Layout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Opens bytes that an older build wrote. Fields, enum constants and variants are matched by name. A
 * new field keeps what its constructor gives it, a removed one is dropped, and a number may change
 * type if its value fits. Anything else needs a step, and so does a field that looks renamed.
 *
 * <p>Steps name types as the old schema does, such as {@code Rink.Paddle} for a nested class. One
 * that matches nothing does nothing, so the steps of several releases can stay side by side.
 */
public final class Migration {
  private static final Migration BY_NAME = new Migration(List.of(), Map.of());

  private record Change(String type, Consumer<Map<String, @Nullable Object>> edit) {}

  private final List<Change> changes;
  private final Map<String, String> newNames;

  private Migration(List<Change> changes, Map<String, String> newNames) {
    this.changes = changes;
    this.newNames = newNames;
  }

  /** Returns the migration without steps. */
  public static Migration byName() {
    return BY_NAME;
  }

  /** Returns a migration in which a field, constant or variant of {@code type} has a new name. */
  public Migration rename(String type, String oldName, String newName) {
    var more = new LinkedHashMap<>(newNames);
    more.put(type + " " + oldName, newName);
    return new Migration(changes, more);
  }

  /** Returns a migration that discards a field, though a new one looks like its successor. */
  public Migration drop(String type, String field) {
    return change(type, fields -> fields.remove(field));
  }

  /**
   * Returns a migration that lets {@code edit} rewrite each old object of {@code type}, given as a
   * JSON tree (see {@link Schema}) after renaming. Inner objects come first. An object that is in
   * several places is one map, and maps may form cycles.
   */
  public Migration change(String type, Consumer<Map<String, @Nullable Object>> edit) {
    var more = new ArrayList<>(changes);
    more.add(new Change(type, edit));
    return new Migration(more, newNames);
  }

  /**
   * Reads {@code bytes}, written under {@code old}, as a value of {@code codec}. No step runs if
   * the schema is unchanged.
   *
   * @throws MalformedData naming the field, if the bytes are damaged or a step is missing
   */
  public <T> T read(Schema old, byte[] bytes, Codec<T> codec) {
    Schema current = codec.schema();
    if (old.equals(current)) {
      return codec.fromBytes(bytes);
    }
    Layout layout = Layout.parse(old.text(), this::newName);
    return ((MessageCodec<T>) codec).migrate(NodesToJson.read(layout, bytes, this::edit));
  }

  private String newName(String type, String member) {
    String name = member;
    for (var step : newNames.entrySet()) {
      if (step.getKey().equals(type + " " + name)) {
        name = step.getValue();
      }
    }
    return name;
  }

  private void edit(String type, Map<String, @Nullable Object> fields) {
    for (Change change : changes) {
      if (change.type().equals(type)) {
        try {
          change.edit().accept(fields);
        } catch (RuntimeException e) {
          throw new MalformedData("The migration's change to " + type + " threw " + e, e);
        }
      }
    }
  }
}
