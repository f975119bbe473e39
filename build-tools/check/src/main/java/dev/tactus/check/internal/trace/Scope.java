package dev.tactus.check.internal.trace;

import org.jspecify.annotations.Nullable;

/**
 * Why some code runs. An object belongs to the scope that made it, and most of the check is about
 * which scope may change whose objects.
 *
 * @param owner the class that is being initialised, if any
 * @param statement the index of the first instruction of that class's statement
 * @param foreign whether the code is no part of the rules
 */
public record Scope(
    Kind kind, @Nullable Scope parent, String owner, int statement, boolean foreign) {
  static final Scope PLAY = new Scope(Kind.PLAY, null, "", 0, false);
  static final Scope ENGINE = new Scope(Kind.ENGINE, null, "", 0, false);
  static final Scope OUTSIDE = new Scope(Kind.OUTSIDE, null, "", 0, true);

  /** The first four stand alone, and the others are entered from another scope. */
  public enum Kind {
    /** A match. */
    PLAY,
    /** One statement of a static initialiser. */
    INITIALISER,
    /** The making of the engines and of what they hold. */
    ENGINE,
    /** Views, bots, referees and servers. */
    OUTSIDE,
    VALIDATE,
    ASSERT,
    /** Code that runs only when a logger is verbose. */
    LOG,
    COMPARISON,
    /** A call of {@code hashCode} that only finds a key's place in a table. */
    LOOKUP,
    /** A function that is given the items of a hash table, in their order there. */
    UNORDERED
  }

  static Scope initialiser(String owner, int statement, boolean foreign) {
    return new Scope(Kind.INITIALISER, null, owner, statement, foreign);
  }

  Scope enter(Kind inner) {
    return foreign || find(inner) != null ? this : new Scope(inner, this, owner, statement, false);
  }

  /** Returns this scope or the one around it that is of the given kind. */
  public @Nullable Scope find(Kind wanted) {
    return kind == wanted ? this : parent == null ? null : parent.find(wanted);
  }

  /** Returns the outermost scope. */
  public Scope root() {
    return parent == null ? this : parent.root();
  }

  /** Returns whether this is {@code outer} or was entered from it. */
  public boolean isWithin(Scope outer) {
    return equals(outer) || (parent != null && parent.isWithin(outer));
  }

  /** Returns whether its objects outlive every match. */
  public boolean isConstant() {
    return root().kind == Kind.INITIALISER || root().kind == Kind.ENGINE;
  }
}
