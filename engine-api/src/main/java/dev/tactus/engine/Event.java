package dev.tactus.engine;

/**
 * A player's input. The server sets the tick and the sender, so a client can forge neither.
 *
 * @param tick the tick in which the input applies
 * @param sender the player who sent it
 * @param input what the player asks for
 */
public record Event<I>(int tick, PlayerId sender, I input) {}
