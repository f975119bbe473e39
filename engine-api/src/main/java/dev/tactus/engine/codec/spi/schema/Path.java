package dev.tactus.engine.codec.spi.schema;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** A place in a tree, such as {@code snakes[3].length}. Its text is made only when asked for. */
public record Path(@Nullable Path parent, Object step, boolean indexed, int depth) {
  public static final Path ROOT = new Path(null, "", false, 0);

  private static final int SHOWN_STEPS = 16;

  public Path field(String name) {
    return new Path(this, name, false, depth + 1);
  }

  public Path index(Object key) {
    return new Path(this, key, true, depth + 1);
  }

  @Override
  public String toString() {
    var steps = new ArrayDeque<Path>();
    for (Path at = this; at.parent != null && steps.size() < SHOWN_STEPS; at = at.parent) {
      steps.push(at);
    }
    var text = new StringBuilder(depth > SHOWN_STEPS ? ".." : "");
    for (Path at : steps) {
      if (at.indexed) {
        String key = Tree.describe(at.step);
        text.append('[').append(at.isWord() ? at.step : key).append(']');
      } else {
        text.append(text.length() == 0 ? "" : ".").append(at.step);
      }
    }
    return depth == 0 ? "the value" : text.toString();
  }

  private boolean isWord() {
    return step instanceof String key
        && !key.isEmpty()
        && key.length() < 40
        && key.chars()
            .allMatch(next -> next == '-' || next == '_' || Character.isLetterOrDigit(next));
  }
}
