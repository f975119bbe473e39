package dev.tactus.examples.puck.desktop;

import static dev.tactus.examples.puck.rules.Rink.GOAL_WIDTH;
import static dev.tactus.examples.puck.rules.Rink.HEIGHT;
import static dev.tactus.examples.puck.rules.Rink.WIDTH;

import dev.tactus.client.Frame;
import dev.tactus.engine.Player;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Rink.Box;
import dev.tactus.examples.puck.rules.Rink.Disc;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;

/** Draws the rink with Java 2D, in the rink's own units. */
final class RinkPainter {
  private static final Color[] TEAM_COLORS = {new Color(0xe5484d), new Color(0x2f7de1)};
  private static final Color DARK = new Color(0x1b2838);

  private RinkPainter() {}

  static void paint(Graphics2D pen, Frame<Rink> frame) {
    Rink now = frame.current();
    Rink before = frame.previous().faceOffTick == now.faceOffTick ? frame.previous() : now;
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    paintIce(pen, now);
    for (Player player : now.players()) {
      Box box = now.boxOf(player.id());
      Box was = before.boxes.getOrDefault(player.id(), box);
      var moved = (Graphics2D) pen.create();
      moved.translate(frame.lerp(was.x, box.x), frame.lerp(was.y, box.y));
      paintBox(moved, box, player.name(), player.id().equals(frame.me()));
      moved.dispose();
    }
    double x = frame.lerp(before.puck.x, now.puck.x);
    double y = frame.lerp(before.puck.y, now.puck.y);
    pen.setColor(DARK);
    pen.fill(circle(x, y, Disc.RADIUS));
  }

  private static void paintIce(Graphics2D pen, Rink rink) {
    pen.setColor(new Color(0xeef6fc));
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    pen.setColor(new Color(0xc3d9ea));
    pen.setStroke(new BasicStroke(3));
    pen.drawLine(WIDTH / 2, 0, WIDTH / 2, HEIGHT);
    pen.draw(circle(WIDTH / 2.0, HEIGHT / 2.0, 60));
    for (int team = 0; team < 2; team++) {
      pen.setColor(TEAM_COLORS[team]);
      pen.fillRect(team * (WIDTH - 6), (HEIGHT - GOAL_WIDTH) / 2, 6, GOAL_WIDTH);
      write(pen, "" + rink.goals[team], WIDTH / 2 - 60 + team * 120, 70, 64);
    }
  }

  private static void paintBox(Graphics2D pen, Box box, String name, boolean mine) {
    int half = Box.SIZE / 2;
    pen.setColor(TEAM_COLORS[box.team]);
    pen.fillRoundRect(-half, -half, Box.SIZE, Box.SIZE, 14, 14);
    if (mine) {
      pen.setColor(Color.WHITE);
      pen.setStroke(new BasicStroke(5, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      pen.drawLine(-10, -10, 10, 10);
      pen.drawLine(-10, 10, 10, -10);
    }
    pen.setColor(DARK);
    write(pen, name, 0, box.y < Box.SIZE ? half + 16 : -half - 6, 14);
  }

  private static void write(Graphics2D pen, String text, int centerX, int baseline, int size) {
    pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, size));
    pen.drawString(text, centerX - pen.getFontMetrics().stringWidth(text) / 2, baseline);
  }

  private static Ellipse2D circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
