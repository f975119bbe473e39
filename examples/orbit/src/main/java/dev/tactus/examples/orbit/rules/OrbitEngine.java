package dev.tactus.examples.orbit.rules;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.List;

/** The rules of orbit. */
final class OrbitEngine implements Engine<Space, Action> {
  private static final int SHIELD_TICKS = 60;

  // A banana starts inside its thrower, and needs this long to get clear.
  private static final int CLEAR_OF_THROWER_TICKS = 20;
  // Longer than the screen's diagonal.
  private static final int SIGHT_PIXELS = 850;

  @Override
  public void setUp(Space space, Setup setup) {
    space.pointsToWin = setup.options(Orbit.Options.class).pointsToWin();
    require(space.pointsToWin >= 1, "A match needs at least 1 point to win.");
    addPlanetNear(space, 150, 150);
    addPlanetNear(space, 460, 135);
    addPlanetNear(space, 180, 405);
    addPlanetNear(space, 490, 390);
  }

  private static void addPlanetNear(Space space, int x, int y) {
    Arc4Random random = space.random();
    space.planets.add(
        new Planet(
            x + random.nextDouble(-25, 25),
            y + random.nextDouble(-20, 20),
            random.nextDouble(42, 66)));
  }

  @Override
  public void handleServerEvent(Space space, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      var ape = new Ape(joined.player());
      land(space, ape);
      space.apes.add(ape);
    } else if (event instanceof RoomEvent.Away away) {
      apeOf(space, away.player()).walking = 0;
    } else if (event instanceof RoomEvent.Left left) {
      space.apes.removeIf(ape -> ape.player.equals(left.player()));
      space.bananas.removeIf(banana -> banana.thrower.equals(left.player()));
      if (space.phase() == Phase.RUNNING && space.apes.size() == 1) {
        space.finish(Result.win(space.apes.get(0).player));
      }
    }
  }

  @Override
  public void validate(Space space, Event<Action> event) {
    Ape ape = apeOf(space, event.sender());
    if (event.input() instanceof Action.Throw aim) {
      requireCanAim(space, ape, aim.radians());
      require(aim.force() >= 0 && aim.force() <= 1, "The force must be from 0 to 1.");
      require(space.tick() >= ape.reloadedAtTick, "The next banana is not ripe yet.");
    } else if (event.input() instanceof Action.Walk walk) {
      require(Math.abs(walk.speed()) <= 1, "The speed must be from -1 to 1.");
    }
  }

  static void requireCanAim(Space space, Ape ape, double radians) {
    // Written so that NaN, for which every comparison is false, is refused too.
    require(Math.abs(radians) <= Math.PI, "The angle must be from -π to π.");
    require(space.tick() >= ape.stunnedUntilTick, "Your ape is stunned.");
  }

  @Override
  public void handle(Space space, Event<Action> event) {
    Ape ape = apeOf(space, event.sender());
    if (event.input() instanceof Action.Throw aim) {
      space.bananas.add(Banana.thrown(ape, aim));
      ape.throwsMade++;
      ape.reloadedAtTick = space.tick() + Ape.RELOAD_TICKS;
    } else if (event.input() instanceof Action.Walk walk) {
      ape.walking = walk.speed();
    }
  }

  @Override
  public void update(Space space) {
    for (Ape ape : space.apes) {
      ape.walk(space.planets.get(ape.planet), space.tick());
    }
    for (var flying = space.bananas.iterator(); flying.hasNext(); ) {
      Banana banana = flying.next();
      if (space.outOfSight(viewer -> apeOf(space, viewer).distanceTo(banana) > SIGHT_PIXELS)) {
        continue;
      }
      banana.fly(space.planets);
      if (banana.ageTicks >= Banana.LIFE_TICKS || strikes(space, banana)) {
        flying.remove();
        explode(space, banana);
      }
    }
    List<PlayerId> winners = new ArrayList<>();
    for (Ape ape : space.apes) {
      if (ape.points >= space.pointsToWin) {
        winners.add(ape.player);
      }
    }
    if (!winners.isEmpty()) {
      space.finish(new Result(winners));
    }
  }

  private static boolean strikes(Space space, Banana banana) {
    for (Ape ape : space.apes) {
      if (ape.distanceTo(banana) < Ape.RADIUS + Banana.RADIUS && canHurt(space, banana, ape)) {
        return true;
      }
    }
    return space.isUnderground(banana.x, banana.y);
  }

  private static boolean canHurt(Space space, Banana banana, Ape ape) {
    return space.tick() >= ape.shieldedUntilTick
        && (banana.ageTicks > CLEAR_OF_THROWER_TICKS || !ape.player.equals(banana.thrower));
  }

  private static void explode(Space space, Banana banana) {
    for (Planet planet : space.planets) {
      planet.carve(banana.x, banana.y);
    }
    Ape thrower = apeOf(space, banana.thrower);
    int hits = 0;
    for (Ape ape : space.apes) {
      if (ape.distanceTo(banana) < Ape.RADIUS + Blast.RADIUS && canHurt(space, banana, ape)) {
        hits++;
        thrower.points = Math.max(0, thrower.points + (ape.player.equals(thrower.player) ? -1 : 1));
        land(space, ape);
      }
    }
    space.emit(new Blast(banana.x, banana.y, hits));
  }

  /** Puts an ape, shielded, at a random place on one of the emptiest planets. */
  private static void land(Space space, Ape ape) {
    int planets = space.planets.size();
    int[] crowds = new int[planets];
    for (Ape other : space.apes) {
      crowds[other.planet]++;
    }
    int first = space.random().nextInt(planets);
    ape.planet = first;
    for (int step = 1; step < planets; step++) {
      int planet = (first + step) % planets;
      if (crowds[planet] < crowds[ape.planet]) {
        ape.planet = planet;
      }
    }
    ape.radians = space.random().nextDouble(-Math.PI, Math.PI);
    ape.shieldedUntilTick = space.tick() + SHIELD_TICKS;
    ape.appearOn(space.planets.get(ape.planet));
  }

  static Ape apeOf(Space space, PlayerId player) {
    Ape ape = space.apeOf(player);
    if (ape == null) {
      throw new InvalidEvent("You have no ape.");
    }
    return ape;
  }
}
