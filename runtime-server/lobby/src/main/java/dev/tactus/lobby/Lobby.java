package dev.tactus.lobby;

import dev.tactus.engine.Game;
import java.util.Collection;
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

  /** Lists the public rooms of every node that shares the store, but no dormant ones. */
  CompletableFuture<List<RoomInfo>> rooms();

  /** Creates a room on this node. Fails with {@link Refusal} if that is not possible. */
  CompletableFuture<RoomHandle> create(NewRoom room);

  /** Returns the rooms that run on this node, private ones included. */
  List<RoomHandle> localRooms();

  /** Returns a room, if it runs on this node. */
  Optional<RoomHandle> room(String game, String name);

  /**
   * Returns a room, and loads it if it is dormant. Fails with a {@link Refusal}: {@code NOT_FOUND}
   * if no open room has the name, and {@code EXISTS} if another node runs it.
   */
  CompletableFuture<RoomHandle> open(String game, String name);

  /** Lists the open and past matches in which a user had a seat, newest first, loading none. */
  CompletableFuture<List<StoredMatch>> matchesOf(String user);

  /**
   * Removes every room in which any of these users had a seat, with all its matches, and closes it
   * first if it is open. If it fails, call it again.
   *
   * <p>SQLite's file is written anew, and play pauses meanwhile, so erase many users in one call.
   *
   * @param users the ids that the authenticator gave
   */
  CompletableFuture<Void> erase(Collection<String> users);

  /** Returns whether this node takes players, and if not, why. */
  Health health();

  /**
   * Completes, with the cause, if one of the server's own threads dies. Stop the server and start
   * another then: its rooms are safe in the store. Nothing that a game throws completes it.
   */
  CompletableFuture<Throwable> failure();
}
