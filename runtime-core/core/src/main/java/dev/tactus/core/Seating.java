package dev.tactus.core;

/**
 * How a client picks its room.
 *
 * @param room the room's name or invite code; empty where the server chooses it
 */
public record Seating(Kind kind, String room) {
  /** The ways to pick a room. */
  public enum Kind {
    /** Enters the named room, and creates it if needed. */
    JOIN_OR_CREATE,
    /** Enters the named room, which must exist. */
    JOIN,
    /** Creates a listed room, which must not exist. */
    CREATE,
    /** Creates an unlisted room whose name is an unguessable code. */
    CREATE_PRIVATE,
    /** Enters any listed room with the same options and a free seat, or creates one. */
    QUICK_MATCH,
    /** Queues for a match with friends, in a game that has matchmaking. */
    PARTY
  }

  /** Enters {@code room}, and creates it if needed. */
  public static Seating joinOrCreate(String room) {
    return new Seating(Kind.JOIN_OR_CREATE, room);
  }

  /** Enters {@code room}, which must exist. */
  public static Seating join(String room) {
    return new Seating(Kind.JOIN, room);
  }

  /** Creates a listed room. The server picks a name if {@code room} is empty. */
  public static Seating create(String room) {
    return new Seating(Kind.CREATE, room);
  }

  /** Creates an unlisted room. Its name is the invite code. */
  public static Seating createPrivate() {
    return new Seating(Kind.CREATE_PRIVATE, "");
  }

  /** Enters any listed room with the same options and a free seat, or creates one. */
  public static Seating quickMatch() {
    return new Seating(Kind.QUICK_MATCH, "");
  }

  /**
   * Queues for a match in one team with the others who give the same code, once all {@code size}
   * have. The game must have matchmaking.
   */
  public static Seating party(String code, int size) {
    return new Seating(Kind.PARTY, size + " " + code);
  }
}
