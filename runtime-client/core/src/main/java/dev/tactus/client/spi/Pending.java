package dev.tactus.client.spi;

import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.Event;
import dev.tactus.engine.PlayerId;
import org.jspecify.annotations.Nullable;

/** A submission whose outcome the client does not know yet. */
final class Pending<I> {
  /** What a continuous input has for a ticket. */
  static final int NO_TICKET = 0;

  final int ticket;
  final Submit.Kind kind;
  final byte[] payload;

  /** Null unless it is an input. */
  final @Nullable I input;

  /** Who does it, or null for the client's own seat. */
  final @Nullable PlayerId companion;

  /** Its number on the wire, or 0 until it is first sent. */
  int number;

  int askedTick;

  /**
   * Whether a frame has shown it. A crash can still take that back until the frame is confirmed.
   */
  boolean arrived;

  /** The event as it was last predicted, kept so that a rollback need not allocate it again. */
  @Nullable Event<I> event;

  /** The tick at which the predicted state holds it, or 0 if it does not. */
  int predictedTick;

  Pending(
      int ticket,
      Submit.Kind kind,
      byte[] payload,
      @Nullable I input,
      @Nullable PlayerId companion) {
    this.companion = companion;
    this.ticket = ticket;
    this.kind = kind;
    this.payload = payload;
    this.input = input;
  }
}
