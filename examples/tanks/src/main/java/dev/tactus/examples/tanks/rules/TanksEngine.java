package dev.tactus.examples.tanks.rules;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import java.util.List;

/** The rules of tanks. */
final class TanksEngine implements Engine<Battle, Order> {
  @Override
  public void setUp(Battle battle, Setup setup) {
    int turnSeconds = setup.options(Tanks.Options.class).turnSeconds();
    require(turnSeconds >= 5 && turnSeconds <= 3_600, "A turn lasts from 5 to 3,600 seconds.");
    battle.turnTicks = turnSeconds * setup.ticksPerSecond();
    for (Square start : battle.terrain.starts()) {
      int id = battle.tanks.size();
      battle.tanks.add(new Tank(id, id < Terrain.TANKS / 2 ? Side.WEST : Side.EAST, start));
    }
  }

  @Override
  public void handleServerEvent(Battle battle, ServerEvent event) {
    if (event instanceof RoomEvent.Started) {
      battle.sides.put(battle.players().get(0).id(), Side.WEST);
      battle.sides.put(battle.players().get(1).id(), Side.EAST);
      beginTurn(battle, battle.random().nextBoolean() ? Side.WEST : Side.EAST);
    } else if (event instanceof RoomEvent.Left && battle.phase() == Phase.RUNNING) {
      List<Player> rest = battle.players();
      finish(battle, rest.isEmpty() ? Result.draw() : Result.win(rest.get(0).id()));
    }
  }

  @Override
  public void validate(Battle battle, Event<Order> event) {
    require(battle.isTurnOf(event.sender()), "It is not your turn.");
    if (event.input() instanceof Order.Move move) {
      validateMove(battle, ownTank(battle, move.tank()), move.to());
    } else if (event.input() instanceof Order.Shoot shoot) {
      Tank tank = ownTank(battle, shoot.tank());
      Tank target = tank(battle, shoot.target());
      require(target.side != tank.side, "That tank is your own.");
      require(tank.loaded, "This tank has already fired in this turn.");
      require(tank.canHit(target), "Out of range: a tank shoots up to 2 squares.");
    }
  }

  private static void validateMove(Battle battle, Tank tank, Square to) {
    require(to.isOnMap(), "That is off the map.");
    require(battle.terrain.at(to) != Ground.MOUNTAIN, "Tanks cannot climb mountains.");
    require(battle.terrain.at(to) != Ground.WATER, "Tanks cannot swim.");
    require(battle.tankOn(to) == null, "A tank is already there.");
    require(tank.stepsLeft > 0, "This tank has already moved in this turn.");
    require(
        tank.square.distanceTo(to) <= tank.stepsLeft,
        "Too far: a tank moves up to 2 squares in a turn.");
    require(battle.routesOf(tank).stepsTo(to) <= tank.stepsLeft, "The way is blocked.");
  }

  @Override
  public void handle(Battle battle, Event<Order> event) {
    if (event.input() instanceof Order.Move move) {
      Tank tank = tank(battle, move.tank());
      List<Square> path = battle.routesOf(tank).pathTo(move.to());
      tank.path.addAll(path);
      tank.stepsLeft -= path.size();
      tank.square = move.to();
    } else if (event.input() instanceof Order.Shoot shoot) {
      fire(battle, tank(battle, shoot.tank()), tank(battle, shoot.target()));
    }
    if (battle.army(battle.turn.enemy()).isEmpty()) {
      finish(battle, Result.win(event.sender()));
    } else if (event.input() instanceof Order.EndTurn || !anyCanAct(battle)) {
      beginTurn(battle, battle.turn.enemy());
    }
  }

  @Override
  public void update(Battle battle) {
    if (battle.tick() >= battle.turnEndsAtTick) {
      beginTurn(battle, battle.turn.enemy());
    }
    boolean moved = false;
    for (Tank tank : battle.tanks) {
      if (tank.isMoving()) {
        tank.glide();
        moved = true;
      }
    }
    if (!moved) {
      battle.sleepUntil(battle.turnEndsAtTick);
    }
  }

  private static void fire(Battle battle, Tank tank, Tank target) {
    tank.loaded = false;
    target.stamina -= Tank.HIT_DAMAGE;
    battle.tanks.removeIf(each -> each.stamina <= 0);
    battle.emit(new Shot(tank.id, tank.square, target.square, target.stamina <= 0));
  }

  private static void beginTurn(Battle battle, Side side) {
    battle.turn = side;
    battle.turnEndsAtTick = battle.tick() + battle.turnTicks;
    for (Tank tank : battle.tanks) {
      tank.loaded = tank.side == side;
      tank.stepsLeft = tank.side == side ? Tank.STEPS_A_TURN : 0;
    }
  }

  private static boolean anyCanAct(Battle battle) {
    for (Tank tank : battle.tanks) {
      if (battle.canAct(tank)) {
        return true;
      }
    }
    return false;
  }

  private static void finish(Battle battle, Result result) {
    // Updates stop now, which would leave a gliding tank between two squares.
    battle.tanks.forEach(Tank::arrive);
    battle.finish(result);
  }

  private static Tank ownTank(Battle battle, int id) {
    Tank tank = tank(battle, id);
    require(tank.side == battle.turn, "That tank is not yours.");
    return tank;
  }

  private static Tank tank(Battle battle, int id) {
    Tank tank = battle.tank(id);
    if (tank == null) {
      throw new InvalidEvent("There is no such tank.");
    }
    return tank;
  }
}
