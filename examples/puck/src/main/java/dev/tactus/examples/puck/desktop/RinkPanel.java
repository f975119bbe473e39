package dev.tactus.examples.puck.desktop;

import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JPanel;

/** Shows a client's newest frame, scaled to fit. */
final class RinkPanel extends JPanel {
  private final GameClient<Rink, Steer> client;

  RinkPanel(GameClient<Rink, Steer> client) {
    this.client = client;
    setPreferredSize(new Dimension(Rink.WIDTH, Rink.HEIGHT));
    setFocusable(true);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Frame<Rink> frame = client.frame();
    if (frame != null) {
      var pen = (Graphics2D) graphics.create();
      double scale = Math.min((double) getWidth() / Rink.WIDTH, (double) getHeight() / Rink.HEIGHT);
      pen.translate((getWidth() - scale * Rink.WIDTH) / 2, (getHeight() - scale * Rink.HEIGHT) / 2);
      pen.scale(scale, scale);
      RinkPainter.paint(pen, frame);
      pen.dispose();
    }
  }
}
