package dev.tactus.engine.codec.internal.graph;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object of the graph form, apart from any class. Snapshots and JSON both pass through these.
 */
public final class GraphNode {
  /** Stands for a new field in a migration, which keeps what its constructor gives it. */
  public static final Object MISSING = new Object();

  private static final @Nullable Object[] NONE = {};

  final NodeType type;

  /** The fields or the items: nulls, scalars and nodes. */
  @Nullable Object[] values = NONE;

  /** An enum constant's position, an array of primitives or a generator. */
  @Nullable Object payload;

  /** What the {@link Linker} notes of this node. */
  Linker.@Nullable Progress progress;

  GraphNode(NodeType type) {
    this.type = type;
  }

  Object payload() {
    return Objects.requireNonNull(payload);
  }
}
