package dev.tactus.store.spi;

/** Why a store took nothing of one room's batch, while it took the other rooms'. */
public sealed interface Setback {
  /** The room is no longer this node's. */
  record Lost(String reason) implements Setback {}

  /** The log does not end where the batch expects. The next batch must begin at the real end. */
  record Shortened(long nextSequence) implements Setback {}
}
