package dev.tactus.engine;

/**
 * Someone who holds a seat.
 *
 * @param id the seat
 * @param name as the player typed it: show it as text, never as markup
 * @param bot whether the server plays this seat
 * @param away whether the link is down and the seat is being held
 * @param wantsRematch whether the player has asked to play a finished match again
 */
public record Player(PlayerId id, String name, boolean bot, boolean away, boolean wantsRematch) {}
