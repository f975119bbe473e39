package dev.tactus.engine.codec.spi.schema;

import dev.tactus.engine.codec.Difference;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Compares two encoded values as it reads them. One may come from a lying client, and as a tree it
 * would take two hundred times its size.
 */
public final class Differ {
  private static final String ABSENT = "absent";

  private final List<Difference> found = new ArrayList<>();
  private final TreeReader left;
  private final TreeReader right;
  private final int limit;

  private Differ(byte[] left, byte[] right, int limit) {
    this.left = new TreeReader(left);
    this.right = new TreeReader(right);
    this.limit = limit;
  }

  public static List<Difference> diff(Layout type, byte[] left, byte[] right, int limit) {
    var differ = new Differ(left, right, limit);
    differ.compare(type, Path.ROOT);
    differ.left.in.expectEnd();
    differ.right.in.expectEnd();
    return differ.found;
  }

  private void compare(Layout type, Path path) {
    TreeReader.checkDepth(path.depth());
    boolean compound = !type.parts.isEmpty();
    boolean tagged = type.kind == Kind.NULLABLE || type.kind == Kind.SEALED;
    if (!compound
        || type.kind == Kind.OPEN
        || found.size() >= limit
        || (tagged && left.in.peekUnsigned() != right.in.peekUnsigned())) {
      leaves(left.preview(type), right.preview(type), path);
      return;
    }
    switch (type.kind) {
      case NULLABLE -> {
        right.in.readBoolean();
        if (left.in.readBoolean()) {
          compare(type.parts.get(0), path);
        }
      }
      case SEALED -> {
        right.in.readUnsigned();
        Layout variant = type.parts.get(left.in.readIndex(type.parts.size()));
        compare(variant, variant.kind == Kind.ENUM ? path.field(Layout.CONSTANT_KEY) : path);
      }
      case RECORD, CLASS -> {
        left.countObject();
        for (int at = 0; at < type.parts.size(); at++) {
          compare(type.parts.get(at), path.field(type.members.get(at)));
        }
      }
      default -> collections(type, path);
    }
  }

  private void leaves(@Nullable Object ours, @Nullable Object theirs, Path path) {
    if (found.size() >= limit || Objects.equals(ours, theirs)) {
      return;
    }
    String ourText = Tree.describe(ours);
    String theirText = Tree.describe(theirs);
    if (ourText.equals(theirText)
        && ours instanceof String first
        && theirs instanceof String second) {
      // Both were cut off before they part.
      int same = 0;
      while (same < Math.min(first.length(), second.length())
          && first.charAt(same) == second.charAt(same)) {
        same++;
      }
      ourText = "..." + Tree.describe(first.substring(same));
      theirText = "..." + Tree.describe(second.substring(same));
    }
    add(path, ourText, theirText);
  }

  private void collections(Layout type, Path path) {
    if ((type.kind == Kind.SET || type.kind == Kind.MAP)
        && left.in.peekFlag() != right.in.peekFlag()) {
      add(path, order(left), order(right));
    }
    int ourLength = left.length(type);
    int theirLength = right.length(type);
    if (type.kind == Kind.MAP && type.parts.get(0).isPlainKey()) {
      entries(type, ourLength, theirLength, path);
      return;
    }
    leaves(ourLength, theirLength, path.field("length"));
    for (int at = 0; at < Math.max(ourLength, theirLength); at++) {
      for (int part = 0; part < type.parts.size(); part++) {
        if (at >= Math.min(ourLength, theirLength)) {
          (ourLength > theirLength ? left : right).preview(type.parts.get(part));
        } else if (type.kind == Kind.MAP) {
          compare(type.parts.get(part), path.index(at).field(part == 0 ? "key" : "value"));
        } else {
          compare(type.parts.get(part), path.index(at));
        }
      }
    }
  }

  /** Compares values while the keys agree, and then says how the keys first differ. */
  private void entries(Layout type, int ourLength, int theirLength, Path path) {
    Layout valueType = type.parts.get(1);
    for (int at = 0; at < Math.max(ourLength, theirLength); at++) {
      String ourKey = at < ourLength ? left.key(type) : null;
      String theirKey = at < theirLength ? right.key(type) : null;
      if (ourKey != null && ourKey.equals(theirKey)) {
        compare(valueType, path.index(ourKey));
        continue;
      }
      Object ours = ourKey == null ? null : left.preview(valueType);
      Object theirs = theirKey == null ? null : right.preview(valueType);
      boolean weHaveTheirs = skipEntries(left, type, ourLength - at - 1, theirKey);
      boolean theyHaveOurs = skipEntries(right, type, theirLength - at - 1, ourKey);
      if (ourKey != null && !theyHaveOurs) {
        add(path.index(ourKey), Tree.describe(ours), ABSENT);
      }
      if (theirKey != null && !weHaveTheirs) {
        add(path.index(theirKey), ABSENT, Tree.describe(theirs));
      }
      if (weHaveTheirs && theyHaveOurs) {
        add(
            path,
            "ordered with " + Tree.describe(ourKey) + " first",
            "with " + Tree.describe(theirKey) + " first");
      }
      return;
    }
  }

  /** Returns whether {@code wanted} was among the keys. */
  private static boolean skipEntries(
      TreeReader side, Layout type, int count, @Nullable String wanted) {
    boolean seen = false;
    for (int at = 0; at < count; at++) {
      seen |= side.key(type).equals(wanted);
      side.preview(type.parts.get(1));
    }
    return seen;
  }

  private static String order(TreeReader side) {
    return side.in.peekFlag() ? "sorted" : "in order of insertion";
  }

  private void add(Path path, String ours, String theirs) {
    if (found.size() < limit) {
      found.add(new Difference(path.toString(), ours, theirs));
    }
  }
}
