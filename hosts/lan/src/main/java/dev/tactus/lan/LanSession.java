package dev.tactus.lan;

import dev.tactus.client.GameClient;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import java.util.concurrent.CompletableFuture;

/** One desktop's part in a game: a player, who is the host or could become it. */
public interface LanSession<S extends GameState, I> extends AutoCloseable {
  /** Returns the player's client, which follows the game from host to host. */
  GameClient<S, I> client();

  /** Returns whether the room runs on this desktop. */
  boolean isHost();

  /** Returns how often the game has changed hosts. */
  int epoch();

  /** Returns the address at which a browser on the network joins, if the game has a page. */
  String pageAddress();

  /**
   * Moves the room to another desktop player, with nothing lost. If that player does not take it,
   * the room stays here and the future fails with an {@link IllegalStateException}.
   */
  CompletableFuture<Void> handOver(PlayerId heir);

  /**
   * Leaves the game. A host first hands it to the longest-seated desktop player, if there is one.
   * It blocks until then, so do not call it from a listener.
   */
  @Override
  void close();
}
