package dev.tactus.replay;

import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.spi.Header;
import dev.tactus.replay.spi.Cursor;
import java.util.function.Consumer;

/**
 * Gives the state at any tick of one part of a replay. It has no clock: the caller paces it. It
 * checks the hashes that it passes, and throws {@link ReplayException} if one differs.
 */
public final class ReplayPlayer<S extends GameState> {
  private final Replay.Part part;
  private final StateCodec<S> codec;
  private final Cursor<S, ?> cursor;
  private final S previous;

  /**
   * Stands at the part's first tick.
   *
   * @throws ReplayException if the replay is of another game, or of other types than the game has
   */
  public ReplayPlayer(Game<S, ?> game, Replay replay, Replay.Part part) {
    this.part = part;
    codec = game.stateCodec();
    cursor = new Cursor<>(game, replay.recording(), part.index());
    previous = codec.copyInto(cursor.state(), codec.create());
  }

  /** Returns the state after the tick at which the player stands. Only read it. */
  public S current() {
    return cursor.state();
  }

  /** Returns the state a tick before {@link #current}, or an equal one at the first tick. */
  public S previous() {
    return previous;
  }

  /** Goes to {@code tick}, or the nearest that the part has, by way of the snapshot before it. */
  public void seek(int tick) {
    int target = Math.max(part.firstTick(), Math.min(tick, part.lastTick()));
    cursor.jumpNear(Math.max(part.firstTick(), target - 1));
    runTo(target);
  }

  /** Runs every tick up to {@code tick} or the part's end, and hands over the effects emitted. */
  public void playTo(int tick, Consumer<Effect> effects) {
    int target = Math.min(tick, part.lastTick());
    if (target > current().tick()) {
      Header.of(current()).effects = (effect, unused) -> effects.accept(effect);
      try {
        runTo(target);
      } finally {
        Header.of(current()).effects = null;
      }
    }
  }

  /**
   * Goes to where play ended, and returns that tick: the end of the last match or, if its people
   * went first, the last moment with one of them. A room's log goes on until the room closes. If no
   * person ever played, this is the part's last tick.
   */
  public int endOfPlay() {
    int end = -1;
    for (int to = part.lastTick(); end < 0 && to > part.firstTick(); ) {
      int from = cursor.snapshotBefore(to);
      end = endOfPlayBetween(from, to);
      to = from;
    }
    seek(end < 0 ? part.lastTick() : end);
    return current().tick();
  }

  private int endOfPlayBetween(int snapshotTick, int lastTick) {
    int end = -1;
    cursor.jumpNear(snapshotTick);
    while (current().tick() < lastTick) {
      boolean played = current().phase() == Phase.RUNNING && hasPeople();
      int next = Math.min(cursor.nextChangeTick(), lastTick);
      cursor.runTo(next);
      if (played) {
        end = hasPeople() ? next : next - 1;
      }
    }
    return end;
  }

  private boolean hasPeople() {
    for (Player player : current().players()) {
      if (!player.bot() && !player.away()) {
        return true;
      }
    }
    return false;
  }

  private void runTo(int tick) {
    cursor.runTo(tick - 1);
    codec.copyInto(current(), previous);
    cursor.runTo(tick);
  }
}
