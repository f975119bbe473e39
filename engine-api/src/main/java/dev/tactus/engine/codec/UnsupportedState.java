package dev.tactus.engine.codec;

/** A field holds something that other peers could not reproduce, such as a {@code HashMap}. */
public final class UnsupportedState extends RuntimeException {
  /** Reports that {@code field} has {@code problem}, which includes the fix. */
  public UnsupportedState(String field, String problem) {
    super(field + " " + problem);
  }
}
