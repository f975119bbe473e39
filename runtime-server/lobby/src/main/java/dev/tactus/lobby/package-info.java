/**
 * A server's games and rooms, as its own code sees them. Start at {@link dev.tactus.lobby.Lobby}.
 */
@NullMarked
package dev.tactus.lobby;

import org.jspecify.annotations.NullMarked;
