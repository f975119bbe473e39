package dev.tactus.examples.orbit.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Colors;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.orbit.rules.Action;
import dev.tactus.examples.orbit.rules.Ape;
import dev.tactus.examples.orbit.rules.Banana;
import dev.tactus.examples.orbit.rules.Blast;
import dev.tactus.examples.orbit.rules.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Shows the planets, and turns keys and drags into walks and throws. */
final class OrbitView implements View<Space, Action> {
  private static final double BLAST_SECONDS = 0.6;
  private static final int AIMING_LINE_TICKS = 24;

  private record Flash(Blast blast, double startSeconds) {}

  private final List<Flash> flashes = new ArrayList<>();
  private final Aim aim = new Aim();
  private int walking;

  @Override
  public void effect(Scene<Space, Action> scene, Effect effect) {
    var blast = (Blast) effect;
    flashes.add(new Flash(blast, scene.seconds()));
    scene.play(blast.hits() > 0 ? OrbitSounds.HIT : OrbitSounds.BLAST, 0.6);
  }

  @Override
  public void cancel(Scene<Space, Action> scene, Effect effect) {
    flashes.removeIf(flash -> flash.blast.equals(effect));
  }

  @Override
  public void steer(Scene<Space, Action> scene, int dx, int dy) {
    aim.tilting = dy;
    walk(scene, dx);
  }

  @Override
  public void key(Scene<Space, Action> scene, String code, boolean down) {
    if (code.equals("Space") || code.equals("GamepadA")) {
      aim.charging = down;
      if (!down) {
        release(scene);
      }
    }
  }

  @Override
  public void pointer(Scene<Space, Action> scene, Pointer pointer) {
    if (pointer.button() != Pointer.Button.LEFT) {
      return;
    }
    aim.target = pointer;
    if (pointer.action() == Pointer.Action.UP) {
      release(scene);
    }
    if (pointer.action() != Pointer.Action.DOWN && pointer.action() != Pointer.Action.DRAG) {
      aim.target = null;
    }
  }

  private void walk(Scene<Space, Action> scene, int direction) {
    if (direction != walking) {
      walking = direction;
      scene.send(direction == 0 ? new Action.Stop() : new Action.Walk(direction > 0));
    }
  }

  private void release(Scene<Space, Action> scene) {
    Ape ape = scene.current().apeOf(scene.me());
    if (ape != null) {
      if (scene.current().phase() == Phase.RUNNING
          && scene.current().tick() >= ape.reloadedAtTick) {
        scene.play(OrbitSounds.THROW);
      }
      scene.send(aim.from(ape));
    }
  }

  @Override
  public void draw(Scene<Space, Action> scene, Canvas canvas) {
    Space space = scene.current();
    aim.advance(scene.seconds());
    Art.sky(canvas, scene.seconds());
    for (int index = 0; index < space.planets.size(); index++) {
      Art.planet(canvas, space.planets.get(index), index);
    }
    Ape mine = space.apeOf(scene.me());
    if (mine != null && space.phase() == Phase.RUNNING) {
      drawAimingLine(canvas, space, mine);
    }
    space.players().forEach(player -> drawApe(scene, canvas, player));
    space.bananas.forEach(banana -> drawBanana(scene, canvas, banana));
    flashes.removeIf(flash -> scene.seconds() - flash.startSeconds > BLAST_SECONDS);
    for (Flash flash : flashes) {
      Art.blast(canvas, flash.blast, (scene.seconds() - flash.startSeconds) / BLAST_SECONDS);
    }
  }

  private void drawAimingLine(Canvas canvas, Space space, Ape ape) {
    Banana ghost = Banana.thrown(ape, aim.from(ape));
    while (ghost.ageTicks < AIMING_LINE_TICKS && !space.isUnderground(ghost.x, ghost.y)) {
      ghost.fly(space.planets);
      if (ghost.ageTicks % 2 == 0) {
        canvas.circle(ghost.x, ghost.y, 2, aim.isHeld() ? Art.BANANA : "#ffffff55");
      }
    }
  }

  private static void drawApe(Scene<Space, Action> scene, Canvas canvas, Player player) {
    Space space = scene.current();
    Ape ape = Objects.requireNonNull(space.apeOf(player.id()));
    Ape before = scene.previous().apeOf(player.id());
    // An ape that was hit reappears elsewhere, and must not be seen to fly there.
    Ape was = before != null && before.shieldedUntilTick == ape.shieldedUntilTick ? before : ape;
    double x = scene.lerp(was.x, ape.x);
    double y = scene.lerp(was.y, ape.y);
    String color = Colors.of(player.id());
    double stride = ape.walking * 3 * Math.sin(scene.seconds() * 14);
    boolean armed = space.tick() >= ape.reloadedAtTick;
    canvas.at(x, y, ape.radians + Math.PI / 2, () -> Art.ape(canvas, color, stride, armed));
    if (space.tick() < ape.shieldedUntilTick) {
      canvas.ring(x, y, Ape.RADIUS + 9, 2, "#9fe8ffaa");
    }
    String name = player.id().equals(scene.me()) ? "You" : player.name();
    canvas.label(name, x + 40 * Math.cos(ape.radians), y + 30 * Math.sin(ape.radians), 15, color);
  }

  private static void drawBanana(Scene<Space, Action> scene, Canvas canvas, Banana banana) {
    double x = scene.lerp(banana.x - banana.vx, banana.x);
    double y = scene.lerp(banana.y - banana.vy, banana.y);
    String color = Colors.of(banana.thrower);
    double edgeX = Math.max(5, Math.min(Space.WIDTH - 5, x));
    double edgeY = Math.max(5, Math.min(Space.HEIGHT - 5, y));
    if (edgeX != x || edgeY != y) {
      canvas.circle(edgeX, edgeY, 3, color);
    }
    double trail = Math.min(4, banana.ageTicks);
    canvas.faded(
        0.4, () -> canvas.line(x - trail * banana.vx, y - trail * banana.vy, x, y, 3, color));
    canvas.at(x, y, (banana.ageTicks + scene.alpha()) * 0.35, () -> Art.banana(canvas));
  }

  @Override
  public String ending(Scene<Space, Action> scene) {
    Space space = scene.current();
    for (PlayerId winner : Objects.requireNonNull(space.result()).winners()) {
      Ape ape = space.apeOf(winner);
      if (ape != null && ape.points < space.pointsToWin) {
        return "No opponent was left.";
      }
    }
    return "";
  }

  @Override
  public void describe(Scene<Space, Action> scene, Panel panel) {
    Space space = scene.current();
    if (scene.me() != null && space.phase() == Phase.RUNNING) {
      panel.holdButton("↺ Walk", () -> walk(scene, -1), () -> walk(scene, 0));
      panel.holdButton("Walk ↻", () -> walk(scene, 1), () -> walk(scene, 0));
    }
    panel.heading("First to " + space.pointsToWin);
    for (Player player : space.players()) {
      panel.player(player, "" + Objects.requireNonNull(space.apeOf(player.id())).points);
    }
  }
}
