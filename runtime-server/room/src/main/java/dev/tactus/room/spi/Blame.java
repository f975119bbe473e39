package dev.tactus.room.spi;

/** Tells a game's own faults from the JVM's, after which the same code may well succeed. */
public final class Blame {
  /** A chain of causes may be a ring. */
  private static final int MAX_CAUSES = 16;

  private Blame() {}

  /**
   * Returns whether a full heap or a stopped thread lies behind {@code thrown}. The JVM wraps these
   * when they strike while it makes a lambda or initialises a class.
   */
  public static boolean isTheJvms(Throwable thrown) {
    // No stream: its own lambdas would have to be made first.
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++) {
      if (isAccident(cause)) {
        return true;
      }
      cause = cause.getCause();
    }
    return false;
  }

  private static boolean isAccident(Throwable cause) {
    return cause instanceof OutOfMemoryError
        || cause instanceof ThreadDeath
        // Of why a class could not be initialised, the JVM keeps only the text.
        || (cause instanceof LinkageError && cause.toString().contains("OutOfMemoryError"));
  }
}
