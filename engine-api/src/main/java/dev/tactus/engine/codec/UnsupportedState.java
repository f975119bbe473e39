package dev.tactus.engine.codec;

import java.util.List;

/** A field holds something that other peers could not reproduce, such as a {@code HashMap}. */
public final class UnsupportedState extends RuntimeException {
  /** Reports that {@code field} has {@code problem}, which includes the fix. */
  public UnsupportedState(String field, String problem) {
    super(field + " " + problem);
  }

  /** Reports several problems, each with its field and its fix, one to a line. */
  public UnsupportedState(List<String> problems) {
    super(String.join("\n", problems));
  }
}
