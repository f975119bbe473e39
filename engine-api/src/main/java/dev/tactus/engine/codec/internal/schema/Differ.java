package dev.tactus.engine.codec.internal.schema;

import dev.tactus.engine.codec.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two trees of one schema. */
public final class Differ {
  private static final String ABSENT = "absent";

  private final List<Difference> found = new ArrayList<>();
  private final int limit;

  private Differ(int limit) {
    this.limit = limit;
  }

  public static List<Difference> diff(@Nullable Object left, @Nullable Object right, int limit) {
    var differ = new Differ(limit);
    differ.compare(left, right, Path.ROOT);
    return differ.found;
  }

  private void compare(@Nullable Object left, @Nullable Object right, Path path) {
    if (found.size() >= limit) {
      return;
    }
    if (Tree.sorted(left) != Tree.sorted(right) && left != null && right != null) {
      add(path, order(left), order(right));
    } else if (left instanceof Tree.Fields ours
        && right instanceof Tree.Fields theirs
        && ours.type.equals(theirs.type)) {
      for (var field : ours.entrySet()) {
        compare(field.getValue(), theirs.get(field.getKey()), path.field(field.getKey()));
      }
    } else if (left instanceof Tree.Entries ours && right instanceof Tree.Entries theirs) {
      entries(ours, theirs, path);
    } else if (left instanceof Tree.Items ours && right instanceof Tree.Items theirs) {
      compare(ours.size(), theirs.size(), path.field("length"));
      for (int at = 0; at < Math.min(ours.size(), theirs.size()); at++) {
        compare(ours.get(at), theirs.get(at), path.index(at));
      }
    } else if (!Objects.equals(left, right)) {
      leaves(left, right, path);
    }
  }

  private void leaves(@Nullable Object left, @Nullable Object right, Path path) {
    String ours = Tree.describe(left);
    String theirs = Tree.describe(right);
    if (ours.equals(theirs) && left instanceof String first && right instanceof String second) {
      // Both were cut off before they part.
      int same = 0;
      while (same < Math.min(first.length(), second.length())
          && first.charAt(same) == second.charAt(same)) {
        same++;
      }
      ours = "..." + Tree.describe(first.substring(same));
      theirs = "..." + Tree.describe(second.substring(same));
    }
    add(path, ours, theirs);
  }

  private void entries(Tree.Entries left, Tree.Entries right, Path path) {
    if (left.keySet().equals(right.keySet())) {
      var theirs = right.keySet().iterator();
      for (String key : left.keySet()) {
        String other = theirs.next();
        if (!key.equals(other)) {
          add(
              path,
              "ordered with " + Tree.describe(key) + " first",
              "with " + Tree.describe(other) + " first");
          break;
        }
      }
    }
    for (var entry : left.entrySet()) {
      Path place = path.index(entry.getKey());
      if (right.containsKey(entry.getKey())) {
        compare(entry.getValue(), right.get(entry.getKey()), place);
      } else if (found.size() < limit) {
        add(place, Tree.describe(entry.getValue()), ABSENT);
      }
    }
    for (var entry : right.entrySet()) {
      if (found.size() < limit && !left.containsKey(entry.getKey())) {
        add(path.index(entry.getKey()), ABSENT, Tree.describe(entry.getValue()));
      }
    }
  }

  private static String order(Object collection) {
    return Tree.sorted(collection) ? "sorted" : "in order of insertion";
  }

  private void add(Path path, String left, String right) {
    if (found.size() < limit) {
      found.add(new Difference(path.toString(), left, right));
    }
  }
}
