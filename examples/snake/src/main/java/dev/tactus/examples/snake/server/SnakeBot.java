package dev.tactus.examples.snake.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Heading;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.Point;
import dev.tactus.examples.snake.rules.Snake;

/** Heads for the nearest food, unless that way is short. It looks only straight ahead. */
public final class SnakeBot implements Bot<Field, Move> {
  private static final Heading[] HEADINGS = Heading.values();
  private static final int RESPAWN_TICKS = 45;
  private static final int REACTION_TICKS = 3;
  private static final int LOOK_STEP = 6;
  private static final int SAFE_RUN = 18;
  private static final int NEAR_ENOUGH = 6;

  private int waitTicks;

  @Override
  public void act(Field field, PlayerId me, Controls<Move> controls) {
    Snake snake = field.snakeOf(me);
    if (snake == null || snake.wantsToSpawn) {
      return;
    }
    waitTicks++;
    if (!snake.alive && waitTicks > RESPAWN_TICKS + REACTION_TICKS) {
      waitTicks = 0;
      controls.send(new Move.Respawn());
    } else if (snake.alive && waitTicks >= REACTION_TICKS) {
      Heading best = bestHeading(field, snake);
      waitTicks = best == snake.heading ? REACTION_TICKS : 0;
      if (best != snake.heading) {
        controls.send(new Move.Turn(best));
      }
    }
  }

  private static Heading bestHeading(Field field, Snake snake) {
    Point food = nearestFood(field, snake);
    Heading best = snake.heading;
    int bestScore = score(field, snake, best, food);
    for (Heading heading : HEADINGS) {
      int score = heading.crosses(snake.heading) ? score(field, snake, heading, food) : 0;
      if (score > bestScore) {
        best = heading;
        bestScore = score;
      }
    }
    return best;
  }

  private static int score(Field field, Snake snake, Heading heading, Point food) {
    int run = 0;
    while (run < 3 * SAFE_RUN && isFree(field, snake, heading, run + LOOK_STEP)) {
      run += LOOK_STEP;
    }
    int towardsFood = heading.dx * (food.x() - snake.headX) + heading.dy * (food.y() - snake.headY);
    boolean tempting = towardsFood > NEAR_ENOUGH && run >= SAFE_RUN;
    return tempting ? 4 * SAFE_RUN : run;
  }

  private static boolean isFree(Field field, Snake snake, Heading heading, int distance) {
    int x = snake.headX + heading.dx * distance;
    int y = snake.headY + heading.dy * distance;
    return !field.isBlocked(x, y, Snake.WIDTH + 1, snake);
  }

  private static Point nearestFood(Field field, Snake snake) {
    Point nearest = field.food.get(0);
    for (Point piece : field.food) {
      if (distance(snake, piece) < distance(snake, nearest)) {
        nearest = piece;
      }
    }
    return nearest;
  }

  private static int distance(Snake snake, Point piece) {
    return Math.abs(piece.x() - snake.headX) + Math.abs(piece.y() - snake.headY);
  }
}
