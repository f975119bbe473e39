package dev.tactus.client;

import dev.tactus.core.CloseReason;
import dev.tactus.engine.PlayerId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a client stands at one moment.
 *
 * @param detail why it is paused, reconnecting or closed, as a sentence for the player; or empty
 * @param closeReason null unless it is closed
 * @param room the room's name or invite code; empty until the server has chosen one
 * @param roomId the number of the room's replay, which no other room has; 0 if nothing is stored
 * @param hasBots whether the server has bots for this game, for {@link GameClient#addBot}
 * @param hasChat whether the game has chat, for {@link GameClient#say}
 * @param player null for a spectator, and before the first snapshot
 * @param host who may start the match, add bots and remove players; null if only bots are left
 * @param heldUntilTick for the first 16 players who are away, the tick in which each loses the seat
 * @param predictedTick the tick of the last {@link Frame}
 * @param checkedTick the last tick whose hash was compared with the server's
 * @param checkedHash this client's own hash at that tick
 * @param desyncs how often the hashes have differed
 * @param rollbacks how often a prediction has been corrected
 * @param datagrams whether its messages travel as datagrams too, as on a link that loses packets
 * @param pending how many submissions await their outcome
 */
public record ClientStatus(
    State state,
    String detail,
    @Nullable CloseReason closeReason,
    String room,
    long roomId,
    boolean privateRoom,
    boolean hasBots,
    boolean hasChat,
    @Nullable PlayerId player,
    @Nullable PlayerId host,
    Map<PlayerId, Integer> heldUntilTick,
    int confirmedTick,
    int predictedTick,
    int checkedTick,
    int checkedHash,
    int desyncs,
    int rollbacks,
    int roundTripMillis,
    boolean datagrams,
    int pending) {

  /** The state of the connection. */
  public enum State {
    /** It has not yet been let into the room. */
    CONNECTING,
    /** It is in the room. */
    CONNECTED,
    /** It is in the room, whose clock has stopped. */
    PAUSED,
    /** It lost its link and is resuming. */
    RECONNECTING,
    /** It has ended for good. */
    CLOSED
  }

  /** Returns whether the client is in the room now. */
  public boolean connected() {
    return state == State.CONNECTED || state == State.PAUSED;
  }
}
