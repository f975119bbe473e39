package dev.tactus.examples.snake.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole state. Its lists are walked by index, so that a rollback creates no iterators. */
@State
public final class Field extends GameState {
  public static final int SIZE = 500;
  public static final int FOOD_PIECES = 5;

  public final List<Snake> snakes = new ArrayList<>();
  public final List<Point> food = new ArrayList<>();

  public @Nullable Snake snakeOf(@Nullable PlayerId player) {
    for (int at = 0; at < snakes.size(); at++) {
      if (snakes.get(at).player.equals(player)) {
        return snakes.get(at);
      }
    }
    return null;
  }

  /** Returns whether a wall or a snake is nearer to a point than {@code reach}. */
  public boolean isBlocked(int x, int y, int reach, @Nullable Snake mover) {
    if (Math.min(Math.min(x, y), SIZE - Math.max(x, y)) < reach - Snake.WIDTH / 2) {
      return true;
    }
    for (int at = 0; at < snakes.size(); at++) {
      Snake snake = snakes.get(at);
      // A head always touches the stretch that it is on, and often the one before.
      int skippedStretches = mover != null && snake.player.equals(mover.player) ? 2 : 0;
      if (snake.alive && snake.isNear(x, y, reach, skippedStretches)) {
        return true;
      }
    }
    return false;
  }
}
