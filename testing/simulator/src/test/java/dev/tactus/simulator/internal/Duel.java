package dev.tactus.simulator.internal;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Input;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Position;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.State;
import dev.tactus.engine.Trail;
import java.util.LinkedHashMap;
import java.util.Map;

/** A small action game: fighters move by a stick, and shoot at each other. */
@State
final class Duel extends GameState {
  static final double RADIUS = 0.25;
  static final double METRES_PER_TICK = 0.25;
  static final int TRAIL_TICKS = 12;
  static final double SIGHT = 50;

  final Map<PlayerId, Fighter> fighters = new LinkedHashMap<>();

  static final class Fighter {
    Position place = new Position(0, 0);
    Stick stick = new Stick(0, 0, 0);
    final Trail trail = new Trail(TRAIL_TICKS, place);
    int stickTick;
    int shots;
    int hits;

    /** How many shots would have hit if they had been judged by the present. */
    int hitsInThePresent;
  }

  @Input
  sealed interface Act {}

  /** The time is for tests to see how old a value is. */
  record Stick(double x, double y, long sampledNanos) implements Act {}

  record Shoot(PlayerId target, Position aim, double seenAt) implements Act {}

  record Win() implements Act {}

  static class Rules implements Engine<Duel, Act> {
    @Override
    public void validate(Duel duel, Event<Act> event) {
      if (event.input() instanceof Stick stick) {
        InvalidEvent.require(Math.abs(stick.x) <= 1 && Math.abs(stick.y) <= 1, "Too far.");
      } else if (event.input() instanceof Shoot shoot) {
        InvalidEvent.require(duel.fighters.containsKey(shoot.target), "No such target.");
      }
    }

    @Override
    public void handle(Duel duel, Event<Act> event) {
      Fighter fighter = duel.fighters.get(event.sender());
      if (event.input() instanceof Stick stick) {
        fighter.stick = stick;
        fighter.stickTick = event.tick();
      } else if (event.input() instanceof Shoot shoot) {
        Fighter target = duel.fighters.get(shoot.target);
        fighter.shots++;
        fighter.hits += target.trail.at(shoot.seenAt).distanceTo(shoot.aim) <= RADIUS ? 1 : 0;
        fighter.hitsInThePresent += target.place.distanceTo(shoot.aim) <= RADIUS ? 1 : 0;
      } else {
        duel.finish(Result.win(event.sender()));
      }
    }

    @Override
    public void update(Duel duel) {
      for (Fighter fighter : duel.fighters.values()) {
        Position place = fighter.place;
        if (!duel.outOfSight(viewer -> duel.fighters.get(viewer).place.distanceTo(place) > SIGHT)) {
          move(duel, fighter);
        }
      }
    }

    void move(Duel duel, Fighter fighter) {
      fighter.place =
          new Position(
              fighter.place.x() + fighter.stick.x * METRES_PER_TICK,
              fighter.place.y() + fighter.stick.y * METRES_PER_TICK);
      fighter.trail.add(duel.tick(), fighter.place);
    }

    @Override
    public void handleServerEvent(Duel duel, ServerEvent event) {
      if (event instanceof RoomEvent.Joined joined) {
        duel.fighters.put(joined.player(), new Fighter());
      } else if (event instanceof RoomEvent.Away away) {
        duel.fighters.get(away.player()).stick = new Stick(0, 0, 0);
      } else if (event instanceof RoomEvent.Left left) {
        duel.fighters.remove(left.player());
      }
    }
  }

  static Game.Builder<Duel, Act> game(Rules rules) {
    return Game.builder("duel", DuelCodec.INSTANCE, Duel_ActCodec.INSTANCE).engine(rules);
  }

  static Game.Builder<Duel, Act> game() {
    return game(new Rules()).continuous(Stick.class);
  }
}
