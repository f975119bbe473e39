package dev.tactus.core.spi;

import dev.tactus.engine.Event;
import dev.tactus.engine.ServerEvent;

/** One thing that happens in a tick. */
public sealed interface TickEvent<I> {
  /** A player's input that the server accepted. */
  record FromPlayer<I>(Event<I> event) implements TickEvent<I> {}

  /** An event of the room or the referee. */
  record FromServer<I>(ServerEvent event) implements TickEvent<I> {}

  /** A rematch. It carries the whole new state, because server-only code may help to set it up. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Restart<I>(byte[] state) implements TickEvent<I> {}
}
