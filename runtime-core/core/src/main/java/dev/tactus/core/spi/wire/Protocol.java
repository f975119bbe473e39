package dev.tactus.core.spi.wire;

/** The numbers that both ends must agree on. */
public final class Protocol {
  public static final int VERSION = 3;

  /** How long a client that has lost its room goes on dialling. */
  public static final int RESUME_PATIENCE_MILLIS = 600_000;

  /** The longest input or request. */
  public static final int MAX_SUBMISSION_BYTES = 16 * 1024;

  /** How many submissions a player may have sent without knowing their outcome. */
  public static final int MAX_PENDING = 1024;

  /** How many bytes those submissions may hold together. */
  public static final int MAX_PENDING_BYTES = 256 * 1024;

  /** The size of the parts in which a long message, or a state after a desync, travels. */
  public static final int PART_BYTES = 32 * 1024;

  /** The largest state that a client uploads to explain a desync. */
  public static final int MAX_EVIDENCE_BYTES = 1024 * 1024;

  private Protocol() {}

  /** Returns how many inputs a submission of {@code bytes} counts as, against a player's rate. */
  public static int costOf(int bytes) {
    return 1 + bytes / 256;
  }
}
