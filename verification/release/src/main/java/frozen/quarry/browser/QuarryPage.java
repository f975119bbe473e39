package frozen.quarry.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.GamePage;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import frozen.quarry.rules.Order;
import frozen.quarry.rules.Pit;
import frozen.quarry.rules.Quarry;

public final class QuarryPage implements View<Pit, Order> {
  public static void main(String[] args) {
    GamePage.of(Quarry.GAME, QuarryPage::new).title("Quarry").size(400, 200).joystick().start();
  }

  @Override
  public void steer(Scene<Pit, Order> scene, int dx, int dy) {
    scene.send(dy > 0 ? new Order.Dig(new Pit.Spot(1, 2), "Down") : new Order.Walk(dx));
  }

  @Override
  public void draw(Scene<Pit, Order> scene, Canvas canvas) {
    canvas.fill("#222");
    for (Pit.Miner miner : scene.current().miners.values()) {
      canvas.circle(200 + miner.x, 40 * miner.owner.value(), 10, "gold");
    }
  }

  @Override
  public void describe(Scene<Pit, Order> scene, Panel panel) {
    panel.banner(scene.current().dug.size() + " holes");
  }
}
