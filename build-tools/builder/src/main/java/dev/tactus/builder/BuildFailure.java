package dev.tactus.builder;

import org.jspecify.annotations.Nullable;

/** A mistake in a game or in its build's settings. The message is all that its author needs. */
public final class BuildFailure extends RuntimeException {
  /** Says what is wrong, and how to put it right. */
  public BuildFailure(String message) {
    super(message);
  }

  /** As the other constructor, with what was thrown. */
  public BuildFailure(@Nullable String message, Throwable cause) {
    super(message, cause);
  }
}
