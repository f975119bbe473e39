package dev.tactus.lobby;

/** Turns down a join or a new room. The message is meant for whoever asked. */
public final class Refusal extends RuntimeException {
  /** Why something was turned down. */
  public enum Kind {
    /** The credentials are missing or wrong. */
    UNAUTHORIZED,
    /** There is no such game or room. */
    NOT_FOUND,
    /** A room of that name exists. */
    EXISTS,
    /** A name or the options are not acceptable. */
    INVALID,
    /** Too much was asked too quickly. */
    LIMIT,
    /** The node is draining or full, or its store is away. */
    UNAVAILABLE
  }

  private final Kind kind;

  /** Refuses for {@code reason}, a short sentence. */
  public Refusal(Kind kind, String reason) {
    super(reason, null, false, false);
    this.kind = kind;
  }

  /** Returns the refusal that an {@link Authenticator} gives. */
  public static Refusal unauthorized(String reason) {
    return new Refusal(Kind.UNAUTHORIZED, reason);
  }

  /** Returns the kind of reason. */
  public Kind kind() {
    return kind;
  }
}
