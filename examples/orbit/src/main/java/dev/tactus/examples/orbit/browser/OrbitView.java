package dev.tactus.examples.orbit.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Colors;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.client.Smoother;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Position;
import dev.tactus.examples.orbit.rules.Action;
import dev.tactus.examples.orbit.rules.Ape;
import dev.tactus.examples.orbit.rules.Banana;
import dev.tactus.examples.orbit.rules.Beam;
import dev.tactus.examples.orbit.rules.Blast;
import dev.tactus.examples.orbit.rules.Planet;
import dev.tactus.examples.orbit.rules.Space;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows the planets, and turns keys and drags into walks, throws and zaps. */
final class OrbitView implements View<Space, Action> {
  private static final double FLASH_SECONDS = 0.6;
  private static final int AIMING_LINE_TICKS = 24;

  private record Flash(Effect effect, double startSeconds) {}

  private record BananaId(PlayerId thrower, int number) {}

  private final List<Flash> flashes = new ArrayList<>();
  private final Map<@Nullable PlayerId, Hands> hands = new HashMap<>();
  private final Smoother smoother = new Smoother(2, 60);

  @Override
  public void effect(Scene<Space, Action> scene, Effect effect) {
    flashes.add(new Flash(effect, scene.seconds()));
    if (effect instanceof Blast blast) {
      scene.play(blast.hits() > 0 ? OrbitSounds.HIT : OrbitSounds.BLAST, 0.6);
    } else {
      scene.play(OrbitSounds.ZAP, 0.3);
    }
  }

  @Override
  public void cancel(Scene<Space, Action> scene, Effect effect) {
    flashes.removeIf(flash -> flash.effect.equals(effect));
  }

  @Override
  public void steer(Scene<Space, Action> scene, int dx, int dy) {
    handsOf(scene.me()).tilting = dy;
    scene.send(new Action.Walk(dx));
  }

  @Override
  public void stick(Scene<Space, Action> scene, int stick, double x, double y) {
    if (stick == 0) {
      scene.send(new Action.Walk(x));
    } else {
      handsOf(scene.me()).stickRadians = x == 0 && y == 0 ? null : Math.atan2(y, x);
    }
  }

  @Override
  public void key(Scene<Space, Action> scene, String code, boolean down) {
    if (List.of("Space", "Enter", "NumpadEnter", "GamepadA", "GamepadRightTrigger")
        .contains(code)) {
      handsOf(scene.me()).charging = down;
      if (!down) {
        release(scene);
      }
    } else if (down && List.of("KeyF", "ShiftRight", "GamepadRightBumper").contains(code)) {
      zap(scene);
    }
  }

  @Override
  public void pointer(Scene<Space, Action> scene, Pointer pointer) {
    Hands held = handsOf(scene.me());
    if (pointer.button() == Pointer.Button.RIGHT && pointer.action() == Pointer.Action.DOWN) {
      Pointer throwing = held.target;
      held.target = pointer;
      zap(scene);
      held.target = throwing;
    } else if (pointer.button() == Pointer.Button.LEFT) {
      held.target = pointer;
      if (pointer.action() == Pointer.Action.UP) {
        release(scene);
      }
      if (pointer.action() != Pointer.Action.DOWN && pointer.action() != Pointer.Action.DRAG) {
        held.target = null;
      }
    }
  }

  private Hands handsOf(@Nullable PlayerId player) {
    return hands.computeIfAbsent(player, unused -> new Hands());
  }

  private void release(Scene<Space, Action> scene) {
    Ape ape = scene.current().apeOf(scene.me());
    if (ape != null) {
      if (scene.current().phase() == Phase.RUNNING
          && scene.current().tick() >= Math.max(ape.reloadedAtTick, ape.stunnedUntilTick)) {
        scene.play(OrbitSounds.THROW);
      }
      scene.send(handsOf(ape.player).aimOf(ape));
    }
  }

  private void zap(Scene<Space, Action> scene) {
    Ape ape = scene.current().apeOf(scene.me());
    if (ape != null) {
      double radians = handsOf(ape.player).aimOf(ape).radians();
      scene.send(new Action.Zap(radians, scene.pastTime(), scene.localPlayers()));
    }
  }

  @Override
  public void draw(Scene<Space, Action> scene, Canvas canvas) {
    Space space = scene.current();

    Art.sky(canvas, scene.seconds());
    for (int index = 0; index < space.planets.size(); index++) {
      Art.planet(canvas, space.planets.get(index), index);
    }
    for (PlayerId player : scene.localPlayers()) {
      handsOf(player).advance(scene.seconds());
      Ape ape = space.apeOf(player);
      if (ape != null && space.phase() == Phase.RUNNING) {
        drawAimingLine(canvas, space, ape, handsOf(player));
      }
    }
    space.players().forEach(player -> drawApe(scene, canvas, player));
    space.bananas.forEach(banana -> drawBanana(scene, canvas, banana));
    flashes.removeIf(flash -> scene.seconds() - flash.startSeconds > FLASH_SECONDS);
    for (Flash flash : flashes) {
      double progress = (scene.seconds() - flash.startSeconds) / FLASH_SECONDS;
      if (flash.effect instanceof Blast blast) {
        Art.blast(canvas, blast, progress);
      } else if (flash.effect instanceof Beam beam) {
        Art.beam(canvas, beam, progress);
      }
    }
  }

  private static void drawAimingLine(Canvas canvas, Space space, Ape ape, Hands held) {
    Banana ghost = Banana.thrown(ape, held.aimOf(ape));
    while (ghost.ageTicks < AIMING_LINE_TICKS && !space.isUnderground(ghost.x, ghost.y)) {
      ghost.fly(space.planets);
      if (ghost.ageTicks % 2 == 0) {
        canvas.circle(ghost.x, ghost.y, 2, held.isAiming() ? Art.BANANA : "#ffffff55");
      }
    }
  }

  /** This page knows what its own players do, and hears of the others a round trip late. */
  private Position placeOf(Scene<Space, Action> scene, Ape ape) {
    if (!scene.localPlayers().contains(ape.player)) {
      return ape.trail.at(scene.pastTime());
    }
    return smoother.at(scene, ape.player, ape.trail.at(scene.current().tick() - 1), ape.place());
  }

  private void drawApe(Scene<Space, Action> scene, Canvas canvas, Player player) {
    Space space = scene.current();
    Ape ape = Objects.requireNonNull(space.apeOf(player.id()));
    Position place = placeOf(scene, ape);
    double x = place.x();
    double y = place.y();
    Planet ground = space.planets.get(ape.planet);
    double up = Math.atan2(y - ground.y, x - ground.x);
    String color = Colors.of(player.id());
    boolean stunned = space.tick() < ape.stunnedUntilTick;
    double sway = Math.sin(scene.seconds() * 14);
    double stride = stunned ? 0 : ape.walking * 3 * sway;
    boolean armed = space.tick() >= ape.reloadedAtTick && !stunned;
    double lean = stunned ? sway / 2 : 0;
    canvas.at(x, y, up + Math.PI / 2 + lean, () -> Art.ape(canvas, color, stride, armed));
    if (space.tick() < ape.shieldedUntilTick) {
      canvas.ring(x, y, Ape.RADIUS + 9, 2, "#9fe8ffaa");
    }
    String name = scene.localPlayers().equals(List.of(player.id())) ? "You" : player.name();
    canvas.label(name, x + 40 * Math.cos(up), y + 30 * Math.sin(up), 15, color);
  }

  private void drawBanana(Scene<Space, Action> scene, Canvas canvas, Banana banana) {
    var before = new Position(banana.x - banana.vx, banana.y - banana.vy);
    var now = new Position(banana.x, banana.y);
    Position place = smoother.at(scene, new BananaId(banana.thrower, banana.number), before, now);
    double x = place.x();
    double y = place.y();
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
      panel.holdButton("↺ Walk", () -> steer(scene, -1, 0), () -> steer(scene, 0, 0));
      panel.holdButton("Walk ↻", () -> steer(scene, 1, 0), () -> steer(scene, 0, 0));
      panel.holdButton("Zap", () -> zap(scene), () -> {});
    }
    panel.heading("First to " + space.pointsToWin);
    for (Player player : space.players()) {
      panel.player(player, "" + Objects.requireNonNull(space.apeOf(player.id())).points);
    }
  }
}
