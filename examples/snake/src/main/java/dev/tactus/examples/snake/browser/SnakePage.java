package dev.tactus.examples.snake.browser;

import dev.tactus.browser.GamePage;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.SnakeGame;

/** The entry of the browser module. */
public final class SnakePage {
  public static final GamePage<Field, Move> PAGE =
      GamePage.of(SnakeGame.GAME, SnakeView::new)
          .title("Snake")
          .help("Turn with the arrow keys, WASD or a swipe. Eat to grow. Touch nothing else.")
          .size(Field.SIZE, Field.SIZE)
          .sounds(SnakeSounds.MEAL, SnakeSounds.CRASH)
          .joystick()
          .offline();

  private SnakePage() {}

  public static void main(String[] args) {
    PAGE.start();
  }
}
