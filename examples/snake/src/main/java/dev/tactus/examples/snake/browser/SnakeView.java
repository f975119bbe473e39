package dev.tactus.examples.snake.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Player;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Happening;
import dev.tactus.examples.snake.rules.Heading;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.Snake;
import java.util.ArrayList;
import java.util.List;

/** Snake's controls and leaderboard. */
final class SnakeView implements View<Field, Move> {
  private static final double OTHERS_VOLUME = 0.2;

  private final Sparks sparks = new Sparks();
  private int heldX;
  private int heldY;

  @Override
  public void draw(Scene<Field, Move> scene, Canvas canvas) {
    FieldArt.draw(scene, canvas);
    sparks.draw(canvas, scene.seconds());
    if (canRespawn(scene)) {
      canvas.roundRect(100, 212, 300, 76, 14, "#0b1020d9");
      canvas.text("You crashed", 250, 238, 24, "#fff");
      canvas.text("Press Space or tap to go again", 250, 267, 15, "#b6c0dc");
    }
  }

  @Override
  public void describe(Scene<Field, Move> scene, Panel panel) {
    // By insertion, since a sort would add 4 KB to the page.
    List<Snake> ranked = new ArrayList<>();
    for (Snake snake : scene.current().snakes) {
      int place = ranked.size();
      while (place > 0 && ranked.get(place - 1).bestLength < snake.bestLength) {
        place--;
      }
      ranked.add(place, snake);
    }
    panel.heading("Length / best");
    for (Snake snake : ranked) {
      Player player = scene.current().player(snake.player);
      if (player != null) {
        panel.player(player, (snake.alive ? snake.length : 0) + " / " + snake.bestLength);
      }
    }
  }

  @Override
  public void steer(Scene<Field, Move> scene, int dx, int dy) {
    // Only a key that has just gone down turns the snake, not one that is still held.
    if (dx != 0 && dx != heldX) {
      turn(scene, dx < 0 ? Heading.LEFT : Heading.RIGHT);
    } else if (dy != 0 && dy != heldY) {
      turn(scene, dy < 0 ? Heading.UP : Heading.DOWN);
    }
    heldX = dx;
    heldY = dy;
  }

  @Override
  public void key(Scene<Field, Move> scene, String code, boolean down) {
    if (down && (code.equals("Space") || code.equals("GamepadA")) && canRespawn(scene)) {
      scene.send(new Move.Respawn());
    }
  }

  @Override
  public void pointer(Scene<Field, Move> scene, Pointer pointer) {
    if (pointer.action() == Pointer.Action.DOWN && canRespawn(scene)) {
      scene.send(new Move.Respawn());
    }
  }

  @Override
  public void effect(Scene<Field, Move> scene, Effect effect) {
    var happening = (Happening) effect;
    sparks.add(happening, scene.seconds());
    scene.play(
        happening.kind() == Happening.Kind.MEAL ? SnakeSounds.MEAL : SnakeSounds.CRASH,
        happening.player().equals(scene.me()) ? 1 : OTHERS_VOLUME);
  }

  @Override
  public void cancel(Scene<Field, Move> scene, Effect effect) {
    sparks.remove((Happening) effect);
  }

  private static void turn(Scene<Field, Move> scene, Heading heading) {
    Snake mine = scene.current().snakeOf(scene.me());
    if (mine != null && mine.alive) {
      scene.send(new Move.Turn(heading));
    }
  }

  private static boolean canRespawn(Scene<Field, Move> scene) {
    Snake mine = scene.current().snakeOf(scene.me());
    return mine != null && !mine.alive && !mine.wantsToSpawn;
  }
}
