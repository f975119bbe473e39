package dev.tactus.browser.spi;

import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.engine.GameState;

/** A room in the page itself, in place of a server. */
public interface LocalServer<S extends GameState, I> {
  Client<S, I> join(JoinOptions options);

  /** Does what is due for the room and its client, and returns the next deadline. */
  long advance();
}
