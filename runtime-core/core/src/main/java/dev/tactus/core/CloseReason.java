package dev.tactus.core;

/** Why a client's connection ended. */
public enum CloseReason {
  // The ordinal goes on the wire, so new reasons go last.

  /** The client was built from other rules or another protocol. A page should reload. */
  STALE_RULES,
  /** The room is on another node. The client goes there by itself. */
  MOVED,
  /** The server is restarting or busy. The client comes back by itself. */
  TRY_AGAIN,
  /** There is no such game or room. */
  NOT_FOUND,
  /** Every seat, or every place to watch, is taken. */
  FULL,
  /** The authentication hook refused the client. */
  UNAUTHORIZED,
  /** The room's name, the player's name or the options were not accepted. */
  REFUSED,
  /** The player stayed away longer than the seat was held. */
  SEAT_EXPIRED,
  /** The host or the server removed the player. */
  KICKED,
  /** The seat was resumed from somewhere else. */
  REPLACED,
  /** The room was closed. */
  ROOM_CLOSED,
  /** The rules threw, or the stored room cannot be loaded. */
  ROOM_FAILED,
  /** A limit of size or rate was passed. */
  LIMIT,
  /** A message made no sense. */
  MALFORMED,
  /** The client gave up reaching the server. */
  UNREACHABLE,
  /** The client itself left. */
  LEFT;

  /** Returns whether the client connects again by itself. */
  public boolean isTemporary() {
    return this == MOVED || this == TRY_AGAIN;
  }
}
