package dev.tactus.room.spi;

import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.engine.PlayerId;
import dev.tactus.room.spi.log.MatchImage;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RefereeImage;
import dev.tactus.room.spi.log.Reservation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that one tick did. It is the room's one commit point: it is stored whole or not at all, and
 * whatever the outside world learns follows from it.
 *
 * @param encodedFrame as if it followed tick 0; empty unless it is to be sent
 * @param changed whether it had events or an update
 * @param nextUpdateTick the next tick whose update runs if no event comes first
 * @param answers to what people submitted, in order
 * @param messages from the referee, in order; none from before a rematch that began in this tick
 * @param dismissals who must go, and why
 * @param referee null if it did not change
 * @param match what changed of it, or null
 * @param reserved the seats that are now kept for users
 * @param companions for each local player whom it seated, the seat of that client
 * @param notes for the store
 * @param rejections what was tried and undone
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SealedTick<I>(
    TickFrame<I> frame,
    byte[] encodedFrame,
    boolean changed,
    int nextUpdateTick,
    List<Answer> answers,
    List<Told> messages,
    List<Expulsion> dismissals,
    List<Settled> orders,
    @Nullable RefereeImage referee,
    @Nullable MatchImage match,
    List<Reservation> reserved,
    Map<PlayerId, PlayerId> companions,
    List<Note> notes,
    List<Rejection<I>> rejections) {

  public int tick() {
    return frame.tick();
  }

  /** Returns whether clients get this frame. If not, a later one tells them of its passing. */
  public boolean isSent() {
    return encodedFrame.length > 0;
  }

  /** Returns whether a rematch began. */
  public boolean restarts() {
    for (int at = 0; at < frame.events().size(); at++) {
      if (frame.events().get(at) instanceof TickEvent.Restart) {
        return true;
      }
    }
    return false;
  }

  /**
   * What became of a submission.
   *
   * @param inFrame whether its sender will see it in the frame, and so needs no other word
   */
  public record Answer(PlayerId player, Outcome outcome, boolean inFrame) {}

  /** A private message, which replaces the last of its {@code type} among those kept for a seat. */
  public record Told(PlayerId player, Class<?> type, byte[] encoded) {}

  /** A player who was kicked, or whose client sent nonsense and keeps its seat. */
  public record Expulsion(PlayerId player, Closed why) {}

  /** What became of an order. */
  public record Settled(Order.Receipt receipt, @Nullable Closed failure) {}

  /**
   * Something that the game refused or threw on.
   *
   * @param position how many of the frame's events came before it
   * @param events what it had tried to apply, the last of which may be the one that threw
   * @param problem what the log should say, or empty for an ordinary refusal
   */
  public record Rejection<I>(
      int position, List<TickEvent<I>> events, String problem, Throwable cause) {}
}
