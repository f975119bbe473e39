package dev.tactus.lan;

import java.net.URI;

/**
 * A game that someone on the network is hosting.
 *
 * @param title as the host typed it
 * @param sameRules false if the host runs another version of the game, which cannot be joined
 * @param contact where {@link Lan#join} reaches the host
 */
public record LanGame(String title, int players, int seats, boolean sameRules, URI contact) {}
