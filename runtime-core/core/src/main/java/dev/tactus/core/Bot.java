package dev.tactus.core;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.rng.Arc4Random;

/**
 * Plays one seat: as an opponent on the server, as a client of the {@code bots} command, or in a
 * test. A bot is no part of the rules, so it may keep fields and call anything that does not block.
 * It must not change the state, nor draw from the state's generator.
 */
@FunctionalInterface
public interface Bot<S extends GameState, I> {
  /** Decides what to do. Called about once a tick while the match is running, asleep or not. */
  void act(S state, PlayerId me, Controls<I> controls);

  /** Receives what the referee told this seat. */
  default void onMessage(PrivateMessage message) {}

  /** What a bot can do: exactly what a player can. */
  interface Controls<I> {
    /** Sends an input. */
    void send(I input);

    /** Asks the referee. */
    void request(Request request);

    /** Returns the bot's own generator, which tests seed. */
    Arc4Random random();
  }
}
