package dev.tactus.room.spi;

import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.ServerEvent;
import org.jspecify.annotations.Nullable;

/** All that an operator or the server's own code can have a room do. */
public sealed interface Order {
  /** Applies one of the game's own server events. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Issue(byte[] event) implements Order {
    /** Throws {@link IllegalArgumentException} unless the game declares {@code event}. */
    public static Issue of(Game<?, ?> game, ServerEvent event) {
      return new Issue(Declared.toBytes(game.serverEventCodec(), event));
    }
  }

  /** Keeps a seat, and a team unless that is 0, for a user until they take it. */
  record Reserve(String user, int team) implements Order {}

  /** Removes a player, who cannot come back. */
  record Kick(PlayerId player) implements Order {}

  /** Seats bots until the match has enough players to start and {@code players} in all. */
  record StartWithBots(int players) implements Order {}

  /** Tells the rules that some players saw ticks that have now never happened. */
  record AnnounceRewind() implements Order {}

  /** Saves the room and sends everyone away. If the reason is temporary, it can be loaded again. */
  record Stop(Closed why) implements Order {}

  /** Hears once, on the room's thread, what became of an order. */
  interface Receipt {
    Receipt UNWANTED = failure -> {};

    /**
     * Gives the outcome.
     *
     * @param failure null if the order took effect and that is stored. With a temporary reason, it
     *     may have been stored all the same
     */
    void settle(@Nullable Closed failure);
  }
}
