package dev.tactus.lobby.spi;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.Lobby;
import dev.tactus.lobby.User;
import dev.tactus.lobby.internal.Cluster;
import dev.tactus.lobby.internal.KeptRooms;
import dev.tactus.lobby.internal.LoggedDesync;
import dev.tactus.lobby.internal.NodeCard;
import dev.tactus.lobby.internal.NodeClient;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.store.RoomName;
import dev.tactus.store.spi.NodeStore;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The lobby, as a front end sees it. */
public interface Node extends Lobby {
  /** Returns whether a request holds this node's key, which only the cluster's nodes know. */
  boolean isAnotherNode(Caller peer);

  /** Takes a link from such a node, which relays its clients over it. */
  Inbound acceptNode(Link link);

  Cluster cluster();

  NodeClient client();

  /** Returns the node that runs a room, which may be this one. */
  CompletableFuture<Optional<NodeCard>> ownerOf(RoomName room);

  /** Takes a new link, on any thread. A link that is turned away is told why, and closed. */
  Inbound accept(Link link, Caller caller);

  /**
   * Checks someone who asks for a game's data over HTTP as it would check a spectator, and counts
   * it as a join. Fails with a {@link dev.tactus.lobby.Refusal}.
   *
   * @param token empty if there is none
   */
  CompletableFuture<User> authorize(String game, String token, Caller caller);

  /**
   * Asks the authorizer whether {@code user} may watch a room. Fails with a {@link
   * dev.tactus.lobby.Refusal}.
   *
   * @param first reads a snapshot of the room, on a thread that may block, if it is needed
   */
  CompletableFuture<Void> admitToReplay(User user, RoomName room, Supplier<RoomImage> first);

  /** Returns the store that was configured, or the node's own in memory. */
  NodeStore store();

  /** Returns the memory that a front end must draw on for all that it holds for clients. */
  Budget memory();

  /** Returns the address of every node that used the store in the last day, dead ones included. */
  List<String> peers();

  /** Loads a stored room, unless it runs already. */
  CompletableFuture<Portable> load(String game, String name);

  /** Returns the stored rooms that this node could not load. */
  List<KeptRooms.Kept> keptRooms();

  /**
   * Does as the operator chose with one of those. Fails with a {@link dev.tactus.lobby.Refusal}.
   */
  CompletableFuture<Void> decide(String game, String name, KeptRooms.Choice choice);

  /** Returns the latest desyncs, newest first. */
  List<LoggedDesync> desyncs();

  /**
   * Stops taking joins, lets matches finish if their games ask for that, saves and releases every
   * room and tells its clients to come back. Safe to repeat. It completes within a bounded time;
   * the event loops must run until then.
   */
  CompletableFuture<Void> drain();

  /** Waits a bounded time for its own threads to end, once it is drained and has no links. */
  void endThreads();
}
