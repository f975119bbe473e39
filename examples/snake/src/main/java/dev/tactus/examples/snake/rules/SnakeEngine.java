package dev.tactus.examples.snake.rules;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import java.util.Objects;

/** Snake's rules. */
public final class SnakeEngine implements Engine<Field, Move> {
  private static final int BITE_REACH = 10;
  private static final int CLEARANCE = 16;
  private static final int CLEAR_RUN = 96;
  private static final int FOOD_ATTEMPTS = 20;

  @Override
  public void setUp(Field field, Setup setup) {
    while (field.food.size() < Field.FOOD_PIECES) {
      field.food.add(placeForFood(field));
    }
  }

  @Override
  public void handleServerEvent(Field field, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      Snake snake = new Snake();
      snake.player = joined.player();
      field.snakes.add(snake);
    } else if (event instanceof RoomEvent.Left left) {
      field.snakes.remove(field.snakeOf(left.player()));
    }
  }

  @Override
  public void validate(Field field, Event<Move> event) {
    Snake snake = sendersSnake(field, event);
    if (!snake.alive) {
      return; // A turn can cross the news of the crash on its way. It does no harm.
    }
    require(!(event.input() instanceof Move.Respawn), "Your snake is still alive.");
    if (event.input() instanceof Move.Turn turn) {
      Heading wanted = turn.heading();
      require(wanted == snake.heading || wanted.crosses(snake.heading), "A snake cannot reverse.");
    }
  }

  @Override
  public void handle(Field field, Event<Move> event) {
    Snake snake = sendersSnake(field, event);
    if (event.input() instanceof Move.Respawn) {
      snake.wantsToSpawn = true;
    } else if (snake.alive && event.input() instanceof Move.Turn turn) {
      snake.turn(turn.heading());
    }
  }

  /** All move, then all look, then all die: neither of two that meet head on has the advantage. */
  @Override
  public void update(Field field) {
    int count = field.snakes.size();
    for (int at = 0; at < count; at++) {
      Snake snake = field.snakes.get(at);
      if (snake.alive) {
        snake.glide();
        eat(field, snake);
      }
    }
    for (int at = 0; at < count; at++) {
      Snake snake = field.snakes.get(at);
      snake.crashing = snake.alive && field.isBlocked(snake.headX, snake.headY, Snake.WIDTH, snake);
    }
    boolean anyoneActive = false;
    for (int at = 0; at < count; at++) {
      Snake snake = field.snakes.get(at);
      if (snake.crashing) {
        snake.alive = false;
        field.emit(new Happening(Happening.Kind.CRASH, snake.player, snake.headX, snake.headY));
      } else if (snake.wantsToSpawn) {
        tryToSpawn(field, snake);
      }
      anyoneActive |= snake.alive || snake.wantsToSpawn;
    }
    if (!anyoneActive) {
      field.sleep();
    }
  }

  private static Snake sendersSnake(Field field, Event<Move> event) {
    return Objects.requireNonNull(field.snakeOf(event.sender()));
  }

  private static void eat(Field field, Snake snake) {
    for (int at = 0; at < field.food.size(); at++) {
      Point piece = field.food.get(at);
      if (Math.abs(piece.x() - snake.headX) < BITE_REACH
          && Math.abs(piece.y() - snake.headY) < BITE_REACH) {
        snake.grow();
        field.emit(new Happening(Happening.Kind.MEAL, snake.player, piece.x(), piece.y()));
        field.food.set(at, placeForFood(field));
      }
    }
  }

  private static Point placeForFood(Field field) {
    for (int attempt = 1; ; attempt++) {
      int x = randomPlace(field, CLEARANCE);
      int y = randomPlace(field, CLEARANCE);
      if (attempt == FOOD_ATTEMPTS || !field.isBlocked(x, y, CLEARANCE, null)) {
        return new Point(x, y);
      }
    }
  }

  /** Tries one place, facing the far wall. On a crowded field, a later tick finds a free one. */
  private static void tryToSpawn(Field field, Snake snake) {
    boolean across = field.random().nextBoolean();
    int along = randomPlace(field, Snake.START_LENGTH + CLEARANCE);
    int aside = randomPlace(field, CLEARANCE);
    int x = across ? along : aside;
    int y = across ? aside : along;
    Heading heading =
        along < Field.SIZE / 2
            ? (across ? Heading.RIGHT : Heading.DOWN)
            : (across ? Heading.LEFT : Heading.UP);
    for (int ahead = -Snake.START_LENGTH; ahead <= CLEAR_RUN; ahead += CLEARANCE) {
      if (field.isBlocked(x + heading.dx * ahead, y + heading.dy * ahead, CLEARANCE, null)) {
        return;
      }
    }
    snake.spawn(x, y, heading);
  }

  private static int randomPlace(Field field, int margin) {
    return margin + field.random().nextInt(Field.SIZE - 2 * margin + 1);
  }
}
