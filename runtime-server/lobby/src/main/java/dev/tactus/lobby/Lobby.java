package dev.tactus.lobby;

import dev.tactus.engine.Game;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A server's games and rooms. Any thread may call it, and no method blocks. Its futures may
 * complete on an event loop, so chain nothing slow to them.
 */
public interface Lobby {
  /** Returns the games, in the order in which they were added. */
  List<Game<?, ?>> games();

  /** Lists the public rooms of every node that shares the store. */
  CompletableFuture<List<RoomInfo>> rooms();

  /** Creates a room on this node. Fails with {@link Refusal} if that is not possible. */
  CompletableFuture<RoomHandle> create(NewRoom room);

  /** Returns the rooms that run on this node, private ones included. */
  List<RoomHandle> localRooms();

  /** Returns a room, if it runs on this node. */
  Optional<RoomHandle> room(String game, String name);

  /** Returns whether this node takes players, and if not, why. */
  Health health();

  /**
   * Completes, with the cause, if one of the server's own threads dies. Stop the server and start
   * another then: its rooms are safe in the store. Nothing that a game throws completes it.
   */
  CompletableFuture<Throwable> failure();
}
