package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.Difference;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Path;
import dev.tactus.engine.codec.spi.schema.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two states of which one or both have the graph form, nearest to the root first. */
@SuppressWarnings("ReferenceEquality")
public final class GraphDiffer {
  private static final String ABSENT = "absent";

  private record Pair(@Nullable Object left, @Nullable Object right, Path path) {}

  private final List<Difference> found = new ArrayList<>();
  private final ArrayDeque<Pair> queue = new ArrayDeque<>();
  private final IdentityHashMap<Object, Pair> byLeft = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Pair> byRight = new IdentityHashMap<>();
  private final int limit;

  private GraphDiffer(int limit) {
    this.limit = limit;
  }

  public static List<Difference> diff(Layout root, byte[] left, byte[] right, int limit) {
    // One may come from a lying client, and takes two hundred times its size when it is read.
    if (Math.max(left.length, right.length) > 4L * Math.min(left.length, right.length) + 16_384) {
      return List.of(new Difference("the size", left.length + " bytes", right.length + " bytes"));
    }
    var differ = new GraphDiffer(limit);
    differ.queue.add(new Pair(json(root, left), json(root, right), Path.ROOT));
    while (!differ.queue.isEmpty() && differ.found.size() < limit) {
      differ.compare(differ.queue.remove());
    }
    return differ.found;
  }

  private static @Nullable Object json(Layout root, byte[] bytes) {
    return NodesToJson.read(root, bytes, (type, fields) -> {});
  }

  private void compare(Pair pair) {
    Tree.Traits ours = Tree.traits(pair.left);
    Tree.Traits theirs = Tree.traits(pair.right);
    if (pair.left == null || pair.right == null || ours == null || theirs == null) {
      if (ours != theirs || !Objects.equals(pair.left, pair.right)) {
        add(pair.path, Tree.describe(pair.left), Tree.describe(pair.right));
      }
      return;
    }
    Pair ourFirst = byLeft.get(pair.left);
    Pair theirFirst = byRight.get(pair.right);
    if (ourFirst != theirFirst) {
      add(pair.path, sameAs(ourFirst), sameAs(theirFirst));
    } else if (ourFirst == null) {
      byLeft.put(pair.left, pair);
      byRight.put(pair.right, pair);
      if (ours.sorted != theirs.sorted) {
        add(pair.path, order(ours), order(theirs));
      }
      queue.add(new Pair(ours.comparator, theirs.comparator, pair.path.field("comparator")));
      contents(pair.left, pair.right, pair.path);
    }
  }

  private void contents(Object left, Object right, Path path) {
    if (left instanceof Tree.Items ours && right instanceof Tree.Items theirs) {
      if (ours.size() != theirs.size()) {
        add(path.field("length"), String.valueOf(ours.size()), String.valueOf(theirs.size()));
      }
      for (int at = 0; at < Math.min(ours.size(), theirs.size()); at++) {
        queue.add(new Pair(ours.get(at), theirs.get(at), path.index(at)));
      }
    } else if (left instanceof Tree.Entries ours && right instanceof Tree.Entries theirs) {
      entries(ours, theirs, path);
    } else if (left instanceof Tree.Fields ours
        && right instanceof Tree.Fields theirs
        && ours.keySet().equals(theirs.keySet())
        && Objects.equals(ours.get(Layout.VARIANT_KEY), theirs.get(Layout.VARIANT_KEY))) {
      ours.forEach((name, value) -> queue.add(new Pair(value, theirs.get(name), path.field(name))));
    } else {
      add(path, Tree.describe(left), Tree.describe(right));
    }
  }

  private void entries(Tree.Entries ours, Tree.Entries theirs, Path path) {
    ours.forEach(
        (key, value) -> {
          if (theirs.containsKey(key)) {
            queue.add(new Pair(value, theirs.get(key), path.index(key)));
          } else {
            add(path.index(key), Tree.describe(value), ABSENT);
          }
        });
    theirs.forEach(
        (key, value) -> {
          if (!ours.containsKey(key)) {
            add(path.index(key), ABSENT, Tree.describe(value));
          }
        });
    List<String> ourKeys = new ArrayList<>(ours.keySet());
    List<String> theirKeys = new ArrayList<>(theirs.keySet());
    if (ours.keySet().equals(theirs.keySet()) && !ourKeys.equals(theirKeys)) {
      add(path, "ordered " + Tree.describe(ourKeys), Tree.describe(theirKeys));
    }
  }

  private static String sameAs(@Nullable Pair first) {
    if (first == null) {
      return "an object of its own";
    }
    return first.path.depth() == 0 ? "the state itself" : "the same object as " + first.path;
  }

  private static String order(Tree.Traits traits) {
    return traits.sorted ? "sorted" : "in order of insertion";
  }

  private void add(Path path, String ours, String theirs) {
    if (found.size() < limit) {
      found.add(new Difference(path.toString(), ours, theirs));
    }
  }
}
