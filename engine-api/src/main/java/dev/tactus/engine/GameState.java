package dev.tactus.engine;

import dev.tactus.engine.spi.Header;
import dev.tactus.engine.spi.HeaderHolder;
import dev.tactus.rng.Arc4Random;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The base of a game's {@link State}. What it holds is saved, copied and hashed with the rest. */
public abstract class GameState extends HeaderHolder {
  /** Tactus creates states, and {@link Engine#setUp} fills them. */
  protected GameState() {}

  /** Returns the tick that is running or, outside the rules, the last one that ran. */
  public final int tick() {
    return Header.of(this).tick;
  }

  /** Returns everyone who holds a seat, in order of joining. The list cannot be changed. */
  public final List<Player> players() {
    return Header.of(this).players;
  }

  /** Returns the player in seat {@code id}, or null if that player has left. */
  public final @Nullable Player player(PlayerId id) {
    List<Player> players = players();
    for (int at = 0; at < players.size(); at++) {
      if (players.get(at).id().equals(id)) {
        return players.get(at);
      }
    }
    return null;
  }

  /** Returns the only source of chance that rules may use. Every client can foresee it. */
  public final Arc4Random random() {
    return Header.of(this).random;
  }

  /** Returns how far the match has come. */
  public final Phase phase() {
    return Header.of(this).phase;
  }

  /** Returns how the match ended, or null until it has. */
  public final @Nullable Result result() {
    return Header.of(this).result;
  }

  /** Hands {@code effect} to the view, once, however often this tick is run again. */
  public final void emit(Effect effect) {
    Header.of(this).emit(effect);
  }

  /**
   * Returns whether the rules may skip an entity, to make rollbacks cheaper: this tick is only a
   * client's prediction, and {@code isFarFrom} holds for each of that client's players. The client
   * then shows the entity as the server last had it. In a tick that counts this is false, so it
   * cannot cause a desync.
   */
  public final boolean outOfSight(Predicate<PlayerId> isFarFrom) {
    Header header = Header.of(this);
    boolean anyone = false;
    List<PlayerId> viewers = header.viewers;
    for (int at = 0; viewers != null && at < viewers.size(); at++) {
      PlayerId viewer = viewers.get(at);
      if (player(viewer) != null) {
        if (!isFarFrom.test(viewer)) {
          return false;
        }
        anyone = true;
      }
    }
    header.partial |= anyone;
    return anyone;
  }

  /** Ends the match. Updates stop and inputs are refused until a rematch. */
  public final void finish(Result result) {
    Header header = Header.of(this);
    header.phase = Phase.FINISHED;
    header.result = result;
  }

  /** Skips updates until the next event. The room costs nothing meanwhile; ticks still count. */
  public final void sleep() {
    sleepUntil(Header.NEVER);
  }

  /** Skips updates until {@code tick} or the next event, whichever comes first. */
  public final void sleepUntil(int tick) {
    Header.of(this).wakeTick = tick;
  }
}
