package dev.tactus.engine;

/**
 * Something for the view to show or play once, such as an explosion. It is no part of the state.
 * Make it a record or an enum: a predicted effect is matched to the confirmed one with {@code
 * equals}.
 */
public interface Effect {}
