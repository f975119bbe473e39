package dev.tactus.examples.tumble.rules;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import java.util.List;
import java.util.Objects;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.Settings;

/** The rules of tumble. */
final class TumbleEngine implements Engine<Harbour, Stick> {
  private static final int PYRAMID_ROWS = 5;
  private static final int COLUMN_ROWS = 3;

  @Override
  public void setUp(Harbour harbour, Setup setup) {
    int seconds = setup.options(Tumble.Options.class).seconds();
    require(seconds >= 1 && seconds <= 3600, "A match lasts from 1 to 3,600 seconds.");
    harbour.ticksLeft = seconds * Tumble.TICKS_PER_SECOND;

    harbour.world.setGravity(0, -Harbour.GRAVITY);
    Settings settings = harbour.world.getSettings();
    settings.setStepFrequency(1.0 / Tumble.TICKS_PER_SECOND);
    // The defaults suit 60 steps a second. At 30, a tall stack sways with them until it falls.
    settings.setVelocityConstraintSolverIterations(20);
    settings.setPositionConstraintSolverIterations(3);
    // Nothing moves further in a step than a crate is thick.
    settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);

    for (double x : new double[] {15.6, 20.4, 2.2, 33.8}) {
      harbour.add(harbour.piers, new Pier(x, 2.8));
    }
    stockDepot(harbour, 8.9, -1);
    stockDepot(harbour, 27.1, 1);
  }

  /** Builds a pyramid, and a column on its {@code outward} side. */
  private static void stockDepot(Harbour harbour, double x, int outward) {
    harbour.add(harbour.depots, new Pier(x, 7.4));
    for (int row = 0; row < PYRAMID_ROWS; row++) {
      double y = Pier.TOP + 0.5 + row;
      for (int at = 0; at < PYRAMID_ROWS - row; at++) {
        harbour.add(harbour.crates, new Crate(x + outward * (1.1 * (at + row / 2.0) - 2.9), y));
      }
      if (row < COLUMN_ROWS) {
        harbour.add(harbour.crates, new Crate(x + outward * 2.9, y));
      }
    }
  }

  @Override
  public void handleServerEvent(Harbour harbour, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      harbour.drones.add(new Drone(joined.player(), freePier(harbour), harbour.world));
    } else if (event instanceof RoomEvent.Away away) {
      droneOf(harbour, away.player()).heading = new Stick.Fly(0, 0);
    } else if (event instanceof RoomEvent.Left left) {
      Drone drone = droneOf(harbour, left.player());
      drone.leave(harbour.world);
      harbour.drones.remove(drone);
      if (harbour.phase() == Phase.RUNNING && harbour.drones.size() == 1) {
        harbour.finish(Result.win(harbour.drones.get(0).pilot));
      }
    }
  }

  private static Pier freePier(Harbour harbour) {
    return harbour.piers.stream()
        .filter(pier -> harbour.drones.stream().noneMatch(drone -> drone.pier.equals(pier)))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void validate(Harbour harbour, Event<Stick> event) {
    if (event.input() instanceof Stick.Fly fly) {
      require(isDirection(fly.right()) && isDirection(fly.up()), "A direction is -1, 0 or 1.");
    }
  }

  private static boolean isDirection(int part) {
    return part >= -1 && part <= 1;
  }

  @Override
  public void handle(Harbour harbour, Event<Stick> event) {
    Drone drone = droneOf(harbour, event.sender());
    if (event.input() instanceof Stick.Fly fly) {
      drone.heading = fly;
    } else {
      drone.drop(harbour.world);
    }
  }

  @Override
  public void update(Harbour harbour) {
    harbour.drones.forEach(Drone::fly);
    harbour.world.step(1);
    for (Drone drone : harbour.drones) {
      Crate grabbed = drone.grab(harbour.world);
      if (grabbed != null) {
        harbour.emit(Commotion.of(Commotion.Kind.GRAB, grabbed));
      }
    }
    for (Crate crate : harbour.crates) {
      crate.noteMotion();
      if (crate.y() < -0.5 && !crate.held) {
        harbour.emit(Commotion.of(Commotion.Kind.SPLASH, crate));
        Pier depot = harbour.random().pick(harbour.depots);
        crate.fallFromTheSky(depot.x() + harbour.random().nextDouble(-2, 2));
      }
    }
    harbour.ticksLeft--;
    if (harbour.ticksLeft % Tumble.TICKS_PER_SECOND == 0) {
      harbour.drones.forEach(drone -> drone.points += harbour.worthOf(drone.pier));
    }
    if (harbour.ticksLeft == 0) {
      finish(harbour);
    }
  }

  private static void finish(Harbour harbour) {
    int best = harbour.drones.stream().mapToInt(drone -> drone.points).max().orElse(0);
    List<PlayerId> leaders =
        harbour.drones.stream().filter(it -> it.points == best).map(it -> it.pilot).toList();
    harbour.finish(leaders.size() == harbour.drones.size() ? Result.draw() : new Result(leaders));
  }

  private static Drone droneOf(Harbour harbour, PlayerId player) {
    return Objects.requireNonNull(harbour.droneOf(player));
  }
}
