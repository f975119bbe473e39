package dev.tactus.store.spi;

/**
 * The time that a dormant room spends out of memory, in milliseconds since 1970.
 *
 * @param untilMillis its next deadline
 */
public record Rest(long sinceMillis, long untilMillis) {}
