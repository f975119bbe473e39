package dev.tactus.examples.tanks.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.DailyTanks;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Shot;
import dev.tactus.examples.tanks.rules.Side;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.rules.Tank;
import dev.tactus.examples.tanks.rules.Tanks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows the battle and turns clicks into orders. The rules say why an order is refused. */
final class TanksView implements View<Battle, Order> {
  private static final double SHOT_SECONDS = 0.8;

  private record Flash(Shot shot, double startSeconds) {}

  private final List<Flash> flashes = new ArrayList<>();
  private int pickedTank = -1;
  private int seenTurnEndTick;

  @Override
  public void effect(Scene<Battle, Order> scene, Effect effect) {
    var shot = (Shot) effect;
    flashes.add(new Flash(shot, scene.seconds()));
    scene.play(shot.destroyed() ? TanksSounds.WRECK : TanksSounds.SHOT);
  }

  @Override
  public void cancel(Scene<Battle, Order> scene, Effect effect) {
    flashes.removeIf(flash -> flash.shot.equals(effect));
  }

  @Override
  public void pointer(Scene<Battle, Order> scene, Pointer pointer) {
    Battle battle = scene.current();
    Side side = sideOf(scene);
    if (pointer.action() != Pointer.Action.DOWN || side == null) {
      return;
    }
    var square =
        new Square((int) pointer.x() / Square.SIZE_PIXELS, (int) pointer.y() / Square.SIZE_PIXELS);
    Tank clicked = battle.tankOn(square);
    Tank selected = selected(battle, side);
    if (clicked != null && clicked.side == side) {
      pickedTank = clicked.id;
    } else if (selected != null) {
      scene.send(
          clicked == null
              ? new Order.Move(selected.id, square)
              : new Order.Shoot(selected.id, clicked.id));
    }
  }

  /** Returns the tank that the player picked or, failing that, the first. It never picks itself. */
  private @Nullable Tank selected(Battle battle, Side side) {
    Tank selected = null;
    for (Tank tank : battle.army(side)) {
      if (selected == null || tank.id == pickedTank) {
        selected = tank;
      }
    }
    return selected;
  }

  @Override
  public void draw(Scene<Battle, Order> scene, Canvas canvas) {
    Battle battle = scene.current();
    announceNewTurn(scene, battle);
    Art.terrain(canvas, battle.terrain, scene.seconds());
    Tank selected = battle.isTurnOf(scene.me()) ? selected(battle, battle.turn) : null;
    if (selected != null) {
      for (Tank tank : battle.army(battle.turn)) {
        if (tank.id != selected.id && battle.canAct(tank)) {
          canvas.ring(tank.x, tank.y, 19 + Math.sin(scene.seconds() * 5), 2, "#ffffffcc");
        }
      }
      Art.highlight(canvas, selected.square, "#fff23daa");
      battle.movesOf(selected).forEach(square -> Art.highlight(canvas, square, "#ffffff66"));
    }
    battle.tanks.forEach(tank -> drawTank(scene, canvas, tank));
    if (selected != null) {
      battle.targetsOf(selected).forEach(foe -> Art.crosshair(canvas, foe.square, scene.seconds()));
    }
    flashes.removeIf(flash -> scene.seconds() - flash.startSeconds > SHOT_SECONDS);
    for (Flash flash : flashes) {
      Art.shot(canvas, flash.shot, (scene.seconds() - flash.startSeconds) / SHOT_SECONDS);
    }
  }

  private void announceNewTurn(Scene<Battle, Order> scene, Battle battle) {
    if (battle.turnEndsAtTick == seenTurnEndTick || battle.phase() != Phase.RUNNING) {
      return;
    }
    boolean beganAtDeadline = battle.turnEndsAtTick - battle.turnTicks == seenTurnEndTick;
    if (beganAtDeadline && seenTurnEndTick > 0) {
      Side late = battle.turn.enemy();
      scene.toast((late == sideOf(scene) ? "You" : nameOf(late)) + " ran out of time.");
    }
    if (battle.isTurnOf(scene.me())) {
      scene.play(TanksSounds.YOUR_TURN);
    }
    seenTurnEndTick = battle.turnEndsAtTick;
  }

  private void drawTank(Scene<Battle, Order> scene, Canvas canvas, Tank tank) {
    Tank was = Objects.requireNonNullElse(scene.previous().tank(tank.id), tank);
    int turnedDegrees = Math.floorMod(tank.headingDegrees - was.headingDegrees + 180, 360) - 180;
    double heading = Math.toRadians(was.headingDegrees + scene.lerp(0, turnedDegrees));
    canvas.at(
        scene.lerp(was.x, tank.x),
        scene.lerp(was.y, tank.y),
        0,
        () -> Art.tank(canvas, tank, heading, gunRadians(tank, heading)));
  }

  private double gunRadians(Tank tank, double heading) {
    for (Flash flash : flashes) {
      if (flash.shot.tank() == tank.id) {
        return Math.atan2(flash.shot.to().centerY() - tank.y, flash.shot.to().centerX() - tank.x);
      }
    }
    return heading;
  }

  @Override
  public void describe(Scene<Battle, Order> scene, Panel panel) {
    Battle battle = scene.current();
    if (battle.phase() == Phase.RUNNING) {
      boolean mine = battle.isTurnOf(scene.me());
      String whose = mine ? "Your" : nameOf(battle.turn) + "'s";
      int seconds =
          (int) Math.ceil((battle.turnEndsAtTick - scene.time()) / Tanks.TICKS_PER_SECOND);
      panel.banner(whose + " turn · " + timeLeft(Math.max(0, seconds)));
      if (mine) {
        panel.button("End turn", () -> scene.send(new Order.EndTurn()));
      }
    }
    panel.heading("Stamina");
    for (Player player : battle.players()) {
      Side side = battle.sides.get(player.id());
      if (side == null) {
        // Sides are dealt as a match starts, in order of joining.
        Side coming = player.equals(battle.players().get(0)) ? Side.WEST : Side.EAST;
        panel.player(player, Art.color(coming), battle.result() == null ? "" : "next match");
      } else {
        List<String> stamina = new ArrayList<>();
        battle.army(side).forEach(tank -> stamina.add(Integer.toString(tank.stamina)));
        panel.player(
            player, Art.color(side), stamina.isEmpty() ? "0" : String.join(" + ", stamina));
      }
    }
  }

  @Override
  public String ending(Scene<Battle, Order> scene) {
    for (Side side : Side.values()) {
      if (scene.current().army(side).isEmpty()) {
        return "Both of " + nameOf(side) + "'s tanks are destroyed.";
      }
    }
    Battle battle = scene.current();
    return battle.players().size() == 2
            && battle.tick() >= battle.turnEndsAtTick
            && battle.turnTicks == DailyTanks.TURN_TICKS
        ? nameOf(battle.turn) + " ran out of time."
        : "The match was forfeited.";
  }

  private static String timeLeft(int seconds) {
    return seconds > 3600 ? seconds / 3600 + " h " + seconds / 60 % 60 + " min" : seconds + " s";
  }

  private static String nameOf(Side side) {
    return side == Side.WEST ? "Red" : "Blue";
  }

  private static @Nullable Side sideOf(Scene<Battle, Order> scene) {
    var me = scene.me();
    return me == null ? null : scene.current().sides.get(me);
  }
}
