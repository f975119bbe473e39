package dev.tactus.examples.snake.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Colors;
import dev.tactus.browser.Scene;
import dev.tactus.engine.Player;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.Point;
import dev.tactus.examples.snake.rules.Snake;

/** Draws the field, the food and the snakes. */
final class FieldArt {
  static final String FOOD_COLOR = "#ff5d73";
  private static final int GRID = 25;

  private FieldArt() {}

  static void draw(Scene<Field, Move> scene, Canvas canvas) {
    canvas.fill("#10182e");
    for (int at = GRID; at < Field.SIZE; at += GRID) {
      canvas.rect(at - 0.4, 0, 0.8, Field.SIZE, "#18223f");
      canvas.rect(0, at - 0.4, Field.SIZE, 0.8, "#18223f");
    }
    for (Point piece : scene.current().food) {
      drawApple(canvas, piece, Math.sin(scene.seconds() * 4 + piece.x()));
    }
    for (Snake snake : scene.current().snakes) {
      if (snake.alive) {
        drawSnake(scene, canvas, snake);
      }
    }
  }

  private static void drawApple(Canvas canvas, Point at, double pulse) {
    canvas.circle(at.x(), at.y(), 10 + 1.5 * pulse, "#ff5d7322");
    canvas.circle(at.x(), at.y(), 5.5, FOOD_COLOR);
    canvas.circle(at.x() - 2, at.y() - 1.5, 1.3, "#ffffffa0");
    canvas.line(at.x() + 0.5, at.y() - 5.5, at.x() + 3, at.y() - 7.5, 2, "#6ee787");
  }

  private static void drawSnake(Scene<Field, Move> scene, Canvas canvas, Snake snake) {
    Snake earlier = scene.previous().snakeOf(snake.player);
    Snake before = earlier != null && earlier.alive ? earlier : snake;
    double[] body = new double[2 * snake.points()];
    for (int point = 1; point <= snake.corners.size(); point++) {
      body[2 * point] = snake.x(point);
      body[2 * point + 1] = snake.y(point);
    }
    double x = scene.lerp(before.headX, snake.headX);
    double y = scene.lerp(before.headY, snake.headY);
    // Only along its own stretch, or a tail that has just rounded a corner would slant.
    boolean upright = snake.tailX == snake.x(1);
    body[0] = upright ? snake.tailX : scene.lerp(before.tailX, snake.tailX);
    body[1] = upright ? scene.lerp(before.tailY, snake.tailY) : snake.tailY;
    body[body.length - 2] = x;
    body[body.length - 1] = y;

    String color = Colors.of(snake.player);
    boolean mine = snake.player.equals(scene.me());
    if (mine) {
      canvas.faded(0.2, () -> canvas.polyline(Snake.WIDTH + 7, color, body));
    }
    canvas.polyline(Snake.WIDTH, color, body);
    canvas.polyline(2, "#ffffff45", body);
    canvas.at(x, y, Math.atan2(snake.heading.dy, snake.heading.dx), () -> drawHead(canvas, color));
    Player player = scene.current().player(snake.player);
    if (player != null) {
      double labelY = snake.heading.dy > 0 || y < 24 ? y + 16 : y - 16;
      canvas.label(player.name(), x, labelY, 11, mine ? "#fff" : "#c5cee8b0");
    }
  }

  private static void drawHead(Canvas canvas, String color) {
    canvas.circle(0, 0, 5.8, color);
    for (int side = -1; side <= 1; side += 2) {
      canvas.circle(1, side * 2.7, 2.2, "#fff");
      canvas.circle(1.8, side * 2.7, 1.1, "#0b1020");
    }
  }
}
