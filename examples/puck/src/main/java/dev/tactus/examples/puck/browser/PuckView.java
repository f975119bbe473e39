package dev.tactus.examples.puck.browser;

import static dev.tactus.examples.puck.rules.Rink.GOAL_WIDTH;
import static dev.tactus.examples.puck.rules.Rink.HEIGHT;
import static dev.tactus.examples.puck.rules.Rink.WIDTH;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Scene;
import dev.tactus.browser.Sound;
import dev.tactus.browser.Sound.Wave;
import dev.tactus.browser.View;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Player;
import dev.tactus.examples.puck.rules.Knock;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Rink.Box;
import dev.tactus.examples.puck.rules.Rink.Disc;
import dev.tactus.examples.puck.rules.Steer;

/** Draws the rink in a browser. */
final class PuckView implements View<Rink, Steer> {
  static final Sound KNOCK = Sound.tone(Wave.TRIANGLE, 700, 250, 70);
  static final Sound HORN = Sound.tone(Wave.SQUARE, 220, 220, 150).then(Wave.SQUARE, 294, 294, 500);

  private static final String[] TEAM_COLORS = {"#e5484d", "#2f7de1"};
  private static final String LINES = "#c3d9ea";
  private static final String DARK = "#1b2838";

  @Override
  public void steer(Scene<Rink, Steer> scene, int dx, int dy) {
    scene.send(new Steer(dx, dy));
  }

  @Override
  public void effect(Scene<Rink, Steer> scene, Effect effect) {
    scene.play(effect == Knock.GOAL ? HORN : KNOCK);
  }

  @Override
  public void draw(Scene<Rink, Steer> scene, Canvas canvas) {
    Rink now = scene.current();
    // At a face-off everything jumps, and must not be seen to slide.
    Rink before = scene.previous().faceOffTick == now.faceOffTick ? scene.previous() : now;
    drawIce(canvas, now);
    for (Player player : now.players()) {
      Box box = now.boxOf(player.id());
      Box was = before.boxes.getOrDefault(player.id(), box);
      double x = scene.lerp(was.x, box.x);
      double y = scene.lerp(was.y, box.y);
      canvas.at(x, y, 0, () -> drawBox(canvas, box, player.id().equals(scene.me())));
      canvas.label(player.name(), x, y < Box.SIZE ? y + 34 : y - 32, 14, DARK);
    }
    double x = scene.lerp(before.puck.x, now.puck.x);
    double y = scene.lerp(before.puck.y, now.puck.y);
    canvas.circle(x, y, Disc.RADIUS, DARK);
    canvas.ring(x, y, Disc.RADIUS - 4, 1, "#6b7f95");
  }

  @Override
  public void describe(Scene<Rink, Steer> scene, Panel panel) {
    Rink rink = scene.current();
    panel.banner("Red " + rink.goals[0] + " : " + rink.goals[1] + " Blue");
    for (Player player : rink.players()) {
      int team = rink.boxOf(player.id()).team;
      panel.player(player, TEAM_COLORS[team], "" + rink.goals[team]);
    }
  }

  @Override
  public String ending(Scene<Rink, Steer> scene) {
    int[] goals = scene.current().goals;
    return Math.max(goals[0], goals[1]) < Rink.GOALS_TO_WIN ? "The empty team forfeits." : "";
  }

  private static void drawIce(Canvas canvas, Rink rink) {
    canvas.fill("#eef6fc");
    canvas.line(WIDTH / 2.0, 0, WIDTH / 2.0, HEIGHT, 3, LINES);
    canvas.ring(WIDTH / 2.0, HEIGHT / 2.0, 60, 3, LINES);
    for (int team = 0; team < 2; team++) {
      String color = TEAM_COLORS[team];
      canvas.circle(team * WIDTH, HEIGHT / 2.0, GOAL_WIDTH / 2.0, color + "22");
      canvas.rect(team * WIDTH - 6, (HEIGHT - GOAL_WIDTH) / 2.0, 12, GOAL_WIDTH, color);
      canvas.text("" + rink.goals[team], WIDTH / 2.0 - 60 + team * 120, 50, 64, color + "66");
    }
  }

  private static void drawBox(Canvas canvas, Box box, boolean mine) {
    double half = Box.SIZE / 2.0;
    canvas.roundRect(-half, -half, Box.SIZE, Box.SIZE, 7, TEAM_COLORS[box.team]);
    if (mine) {
      canvas.line(-10, -10, 10, 10, 5, "white");
      canvas.line(-10, 10, 10, -10, 5, "white");
    }
  }
}
