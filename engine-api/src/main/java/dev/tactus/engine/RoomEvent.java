package dev.tactus.engine;

/** The server events that every game gets. */
public sealed interface RoomEvent extends ServerEvent {
  /** Someone took a seat. After a rematch, each player joins again. */
  record Joined(PlayerId player, String name, boolean bot) implements RoomEvent {}

  /** Server code or matchmaking put a player who has just joined into a team, from 1. */
  record TeamAssigned(PlayerId player, int team) implements RoomEvent {}

  /** A player's link went down. The seat is held for a grace period. */
  record Away(PlayerId player) implements RoomEvent {}

  /** A player who was away resumed the seat. */
  record Back(PlayerId player) implements RoomEvent {}

  /** A player left, was kicked, or stayed away too long. */
  record Left(PlayerId player) implements RoomEvent {}

  /** The match began. */
  record Started() implements RoomEvent {}

  /** A player asked to play the finished match again. It restarts when all have. */
  record RematchAsked(PlayerId player) implements RoomEvent {}

  /**
   * In LAN play, the host crashed and another player's copy of the state became the true one. Some
   * players may have seen ticks that have now never happened. It also comes when a split network
   * heals and one side loses its game.
   */
  record Rewound() implements RoomEvent {}
}
