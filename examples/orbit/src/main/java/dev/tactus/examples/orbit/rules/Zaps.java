package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.GameMath;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Position;

/** The rules of zaps, which hit at once, and so are judged by what their sender saw. */
final class Zaps implements Engine<Space, Action> {
  static final int STUN_TICKS = 40;
  static final int RECHARGE_TICKS = 120;

  private static final int RANGE_PIXELS = 600;
  private static final int STEP_PIXELS = 3;

  @Override
  public void validate(Space space, Event<Action> event) {
    if (event.input() instanceof Action.Zap zap) {
      Ape ape = OrbitEngine.apeOf(space, event.sender());
      OrbitEngine.requireCanAim(space, ape, zap.radians());
      InvalidEvent.require(space.tick() >= ape.rechargedAtTick, "The zapper is still charging.");
    }
  }

  @Override
  public void handle(Space space, Event<Action> event) {
    if (event.input() instanceof Action.Zap zap) {
      Ape zapper = OrbitEngine.apeOf(space, event.sender());
      zapper.rechargedAtTick = space.tick() + RECHARGE_TICKS;
      space.emit(fire(space, zapper, zap));
    }
  }

  private static Beam fire(Space space, Ape zapper, Action.Zap zap) {
    double dx = STEP_PIXELS * GameMath.cos(zap.radians());
    double dy = STEP_PIXELS * GameMath.sin(zap.radians());
    Position tip = zapper.place();
    for (int length = 0; length < RANGE_PIXELS; length += STEP_PIXELS) {
      tip = new Position(tip.x() + dx, tip.y() + dy);
      if (space.isUnderground(tip.x(), tip.y())) {
        break;
      }
      for (Ape ape : space.apes) {
        if (!ape.player.equals(zapper.player)
            && space.tick() >= ape.shieldedUntilTick
            && asSeen(ape, zap).distanceTo(tip) < Ape.RADIUS) {
          ape.stunnedUntilTick = space.tick() + STUN_TICKS;
          return new Beam(zapper.place(), tip, true);
        }
      }
    }
    return new Beam(zapper.place(), tip, false);
  }

  private static Position asSeen(Ape ape, Action.Zap zap) {
    return zap.localPlayers().contains(ape.player) ? ape.place() : ape.trail.at(zap.seenAt());
  }
}
