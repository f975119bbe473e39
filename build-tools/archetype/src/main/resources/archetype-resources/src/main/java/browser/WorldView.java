package ${package}.browser;

import ${package}.rules.Rules;
import ${package}.rules.Steer;
import ${package}.rules.World;
import dev.tactus.browser.Canvas;
import dev.tactus.browser.Colors;
import dev.tactus.browser.GamePage;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.engine.Player;

/** Draws the world, and turns keys into inputs. It is compiled to WebAssembly. */
public final class WorldView implements View<World, Steer> {
  public static void main(String[] args) {
    GamePage.of(Rules.GAME, WorldView::new)
        .help("Run with the arrow keys, WASD or a drag. Collect coins to win.")
        .size(World.WIDTH, World.HEIGHT)
        .joystick()
        .start();
  }

  @Override
  public void steer(Scene<World, Steer> scene, int dx, int dy) {
    scene.send(new Steer(dx, dy));
  }

  @Override
  public void draw(Scene<World, Steer> scene, Canvas canvas) {
    World world = scene.current();
    canvas.fill("darkslategray");
    canvas.circle(world.coinX, world.coinY, 9 + Math.sin(6 * scene.seconds()), "gold");
    for (Player player : world.players()) {
      // Drawing between the last two ticks keeps motion smooth at any frame rate.
      World.Runner now = world.runners.get(player.id());
      World.Runner before = scene.previous().runners.getOrDefault(player.id(), now);
      double x = scene.lerp(before.x, now.x);
      double y = scene.lerp(before.y, now.y);
      canvas.circle(x, y, World.Runner.RADIUS, Colors.of(player.id()));
      if (player.id().equals(scene.me())) {
        canvas.ring(x, y, World.Runner.RADIUS, 3, "white");
      }
      canvas.text(player.name(), x, y - World.Runner.RADIUS - 12, 14, "white");
    }
  }

  @Override
  public void describe(Scene<World, Steer> scene, Panel panel) {
    panel.heading("Coins");
    for (Player player : scene.current().players()) {
      panel.player(player, String.valueOf(scene.current().runners.get(player.id()).coins));
    }
  }
}
