package dev.tactus.engine.codec.internal;

/** A state does not fit the tree form, and is to be handled as a graph. Never leaves the codec. */
final class NotATree extends RuntimeException {
  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no trace, and may come at every tick.
  static final NotATree INSTANCE = new NotATree();

  private NotATree() {
    super(null, null, false, false);
  }
}
