package dev.tactus.examples.tanks.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Player;
import dev.tactus.engine.Result;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;

/** The rules of tanks, but for the clock. */
final class DailyEngine implements Engine<Battle, Order> {
  private final TanksEngine tanks = new TanksEngine();

  @Override
  public void setUp(Battle battle, Setup setup) {
    battle.turnTicks = DailyTanks.TURN_TICKS;
    for (Square start : battle.terrain.starts()) {
      int id = battle.tanks.size();
      battle.tanks.add(new Tank(id, id < Terrain.TANKS / 2 ? Side.WEST : Side.EAST, start));
    }
  }

  @Override
  public void handleServerEvent(Battle battle, ServerEvent event) {
    tanks.handleServerEvent(battle, event);
  }

  @Override
  public void validate(Battle battle, Event<Order> event) {
    tanks.validate(battle, event);
  }

  @Override
  public void handle(Battle battle, Event<Order> event) {
    tanks.handle(battle, event);
  }

  @Override
  public void update(Battle battle) {
    if (battle.tick() < battle.turnEndsAtTick) {
      tanks.update(battle);
      return;
    }
    battle.tanks.forEach(Tank::arrive);
    for (Player player : battle.players()) {
      if (battle.sides.get(player.id()) != battle.turn) {
        battle.finish(Result.win(player.id()));
      }
    }
  }
}
