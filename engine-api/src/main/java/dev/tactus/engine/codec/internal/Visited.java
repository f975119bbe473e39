package dev.tactus.engine.codec.internal;

import org.jspecify.annotations.Nullable;

/** The objects that one walk of a tree has met, of those types that the rules may share. */
public final class Visited {
  private static final ThreadLocal<Visited> CURRENT = new ThreadLocal<>();

  private final IdentityTable objects = new IdentityTable(16);
  private IdentityTable constants = objects;

  /** Returns this thread's instance, which must be cleared after the walk. */
  static Visited begin(IdentityTable constants) {
    Visited visited = CURRENT.get();
    if (visited == null) {
      visited = new Visited();
      CURRENT.set(visited);
    }
    visited.constants = constants;
    return visited;
  }

  void clear() {
    objects.clear();
  }

  /** Gives up on the tree form if {@code value} was met before or is a constant. */
  public void once(Object value) {
    if (!isNew(value)) {
      throw NotATree.INSTANCE;
    }
  }

  /** Returns {@code target} if a copy may overwrite it, and else null. */
  public @Nullable Object ifUnused(@Nullable Object target) {
    return target != null && isNew(target) ? target : null;
  }

  private boolean isNew(Object value) {
    return objects.addIfAbsent(value) < 0 && constants.indexOf(value) < 0;
  }
}
