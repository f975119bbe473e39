package dev.tactus.engine;

/**
 * An event that only the server can issue. It is replicated and never predicted. A game's own are
 * {@link Message} records that implement this interface.
 */
public interface ServerEvent {}
