package dev.tactus.lan.internal;

/** What a desktop is to its game. The name goes on the wire. */
enum Role {
  /** It runs the room. */
  HOST,
  /** It has stopped the room, and waits for its heir to take it. */
  HANDING_OVER,
  /** It hears from the host. */
  FOLLOWER,
  /** It has lost the host, and could take over. */
  CANDIDATE,
  /** It could not take over: it has no seat, or has yet to learn who does. */
  BYSTANDER
}
