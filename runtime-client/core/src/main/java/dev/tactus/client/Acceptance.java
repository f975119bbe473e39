package dev.tactus.client;

/**
 * A submission that took effect.
 *
 * @param ticket what the submitting method returned
 * @param askedTick the tick that the client asked for, or 0 if any would do
 * @param tick the tick of an input's event, or 0 if it is no input or was learnt from a snapshot
 */
public record Acceptance(int ticket, int askedTick, int tick) {}
