package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import dev.tactus.engine.codec.spi.schema.Path;
import dev.tactus.engine.codec.spi.schema.Tree;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of a field that a schema has and its JSON does not. */
final class MissingFields {
  private MissingFields() {}

  /** Returns the value of a field that {@code json} lacks. Only a migration has a catalog. */
  static @Nullable Object valueOf(
      @Nullable TypeCatalog catalog, Layout owner, int index, Map<?, ?> json, Path path) {
    Layout type = owner.parts.get(index);
    String name = owner.members.get(index);
    if (catalog != null && json instanceof Tree.Fields old) {
      refuseRename(owner, name, type, old);
    }
    if (catalog != null && catalog.named(owner.name).initialised.contains(name)) {
      return GraphNode.MISSING;
    }
    if (type.kind == Kind.NULLABLE) {
      return null;
    }
    String advice = " is new and has no default. Initialise it, or set it with Migration.change.";
    throw new MalformedData(path + (catalog == null ? " is missing" : advice));
  }

  /** Giving a renamed field its default would lose the data without a word. */
  private static void refuseRename(Layout owner, String added, Layout type, Tree.Fields old) {
    for (int at = 0; at < old.type.parts.size(); at++) {
      String lost = old.type.members.get(at);
      if (alike(old.type.parts.get(at), type)
          && old.containsKey(lost)
          && !owner.members.contains(lost)) {
        String step = "(\"" + old.type.name + "\", \"" + lost + "\"";
        throw new MalformedData(
            owner.name
                + (" lost " + lost + " and gained " + added + ", of the same type.")
                + (" Say which is meant: Migration.rename" + step + ", \"" + added + "\")")
                + (" or Migration.drop" + step + ")."));
      }
    }
  }

  private static boolean alike(Layout one, Layout other) {
    if (one.kind != other.kind || one.kind.compareTo(Kind.ENUM) >= 0) {
      return one.name.equals(other.name);
    }
    for (int at = 0; at < one.parts.size(); at++) {
      if (!alike(one.parts.get(at), other.parts.get(at))) {
        return false;
      }
    }
    return true;
  }
}
