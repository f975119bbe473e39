package dev.tactus.core.spi;

import java.util.List;

/**
 * A sealed tick. The ticks between it and the frame before it had no events.
 *
 * @param hash of the state after this tick, if {@code hashed}
 */
public record TickFrame<I>(int tick, List<TickEvent<I>> events, boolean hashed, int hash) {}
