package dev.tactus.endtoend.tours;

import dev.tactus.browser.Camera;
import dev.tactus.browser.Canvas;
import dev.tactus.browser.GamePage;
import dev.tactus.browser.Image;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.Sound;
import dev.tactus.browser.View;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.Point;
import dev.tactus.examples.snake.rules.SnakeGame;
import java.util.ArrayList;
import java.util.List;

/**
 * Snake's food through a camera, with sprites and sound files. It logs the controls that it gets.
 */
public final class MeadowPage implements View<Field, Move> {
  static final Image SHEET = Image.file("sprites.png");
  static final Image GRASS = SHEET.sprite(0, 0, 16, 16);
  static final Image APPLE = SHEET.sprite(1, 0, 16, 16);
  static final Sound BELL = Sound.file("bell.wav");
  static final Sound BLIP = Sound.tone(Sound.Wave.SQUARE, 440, 880, 90);

  private final Camera camera = new Camera(Field.SIZE, Field.SIZE);
  private final List<String> heard = new ArrayList<>();
  private String size = "";

  public static void main(String[] args) {
    GamePage.of(SnakeGame.GAME, MeadowPage::new)
        .size(320, 200)
        .fillWindow()
        .multiTouch()
        .images(SHEET)
        .sounds(BELL, BLIP)
        .start();
  }

  @Override
  public void draw(Scene<Field, Move> scene, Canvas canvas) {
    camera.draw(
        canvas,
        () -> {
          canvas.image(GRASS, 0, 0, Field.SIZE, Field.SIZE);
          for (Point piece : scene.current().food) {
            canvas.image(APPLE, piece.x() - 8, piece.y() - 8, 16, 16);
          }
        });
    size = canvas.width() + " by " + canvas.height();
  }

  @Override
  public void describe(Scene<Field, Move> scene, Panel panel) {
    panel.text(size + ", zoom " + (int) camera.zoom());
    panel.log(heard);
  }

  @Override
  public boolean wheel(Scene<Field, Move> scene, double x, double y, double notches) {
    camera.zoomAt(x, y, Math.pow(1.2, -notches));
    return true;
  }

  @Override
  public void pointer(Scene<Field, Move> scene, Pointer pointer) {
    if (pointer.action() == Pointer.Action.DOWN) {
      heard.add(pointer.button() + " " + pointer.finger());
      scene.play(pointer.button() == Pointer.Button.RIGHT ? BELL : BLIP);
    }
  }

  @Override
  public void key(Scene<Field, Move> scene, String code, boolean down) {
    if (down) {
      heard.add(code);
      scene.loop(code.equals("KeyM") ? BELL : null);
    }
  }

  @Override
  public void stick(Scene<Field, Move> scene, int stick, double x, double y) {
    heard.add("stick " + stick + " at " + (int) (100 * x));
  }
}
