package dev.tactus.room.internal;

import dev.tactus.core.internal.wire.ClientMessage.Submit;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;

/**
 * Something that a player did, waiting for its tick.
 *
 * @param number 0 for a bot's, which needs no answer
 */
record Submission<I>(Seat seat, int number, int tick, int bytes, Action<I> action) {
  sealed interface Action<I> {}

  record Play<I>(I input) implements Action<I> {}

  record Ask<I>(Request request) implements Action<I> {}

  record Kick<I>(PlayerId player) implements Action<I> {}

  record Command<I>(Submit.Kind kind) implements Action<I> {}

  /** Refused on arrival, and queued all the same so that outcomes stay in order. */
  record Refuse<I>(String reason) implements Action<I> {}
}
