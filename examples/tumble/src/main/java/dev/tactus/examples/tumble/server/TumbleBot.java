package dev.tactus.examples.tumble.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.tumble.rules.Crate;
import dev.tactus.examples.tumble.rules.Drone;
import dev.tactus.examples.tumble.rules.Harbour;
import dev.tactus.examples.tumble.rules.Pier;
import dev.tactus.examples.tumble.rules.Stick;
import dev.tactus.rng.Arc4Random;

/** Fetches the nearest high crate, a rival's too, and lowers it onto one of its two columns. */
public final class TumbleBot implements Bot<Harbour, Stick> {
  private static final int THINK_TICKS = 2;
  private static final int PATIENCE_TICKS = 300;
  private static final double COLUMN_OFFSET = 0.65;

  private int ticks;
  private int ticksOnTask;
  private boolean wasLoaded;
  private int wanted = -1;

  @Override
  public void act(Harbour harbour, PlayerId me, Controls<Stick> controls) {
    Drone drone = harbour.droneOf(me);
    if (drone == null || ++ticks % THINK_TICKS != 0) {
      return;
    }
    Crate load = drone.load();
    ticksOnTask += THINK_TICKS;
    if (wasLoaded != (load != null) || ticksOnTask > PATIENCE_TICKS) {
      if (wasLoaded && load != null) {
        controls.send(new Stick.Drop());
      }
      wasLoaded = load != null;
      ticksOnTask = 0;
      wanted = -1;
    }
    Stick.Fly heading =
        load == null
            ? fetch(harbour, drone, controls.random())
            : deliver(harbour, drone, load, controls);
    if (!heading.equals(drone.heading)) {
      controls.send(heading);
    }
  }

  private Stick.Fly fetch(Harbour harbour, Drone drone, Arc4Random random) {
    if (wanted < 0 || !isFree(harbour.crates.get(wanted), drone)) {
      wanted = choose(harbour, drone, random);
    }
    Crate crate = harbour.crates.get(wanted);
    return lower(harbour, drone, crate.x(), crate.y(), Drone.CHAIN_METRES);
  }

  private static int choose(Harbour harbour, Drone drone, Arc4Random random) {
    int best = 0;
    double least = Double.MAX_VALUE;
    for (int index = 0; index < harbour.crates.size(); index++) {
      Crate crate = harbour.crates.get(index);
      double trouble =
          Math.abs(crate.x() - drone.pier.x()) - 1.5 * crate.y() + 4 * random.nextDouble();
      boolean isOnTop = skyline(harbour, crate.x(), crate.x(), 0.8) < crate.y() + 0.8;
      if (isFree(crate, drone) && isOnTop && trouble < least) {
        best = index;
        least = trouble;
      }
    }
    return best;
  }

  private static boolean isFree(Crate crate, Drone drone) {
    return crate.isSteady() && !drone.pier.isUnder(crate);
  }

  private static Stick.Fly deliver(
      Harbour harbour, Drone drone, Crate load, Controls<Stick> controls) {
    double left = drone.pier.x() - COLUMN_OFFSET;
    double right = drone.pier.x() + COLUMN_OFFSET;
    double x =
        skyline(harbour, left, left, 0.8) <= skyline(harbour, right, right, 0.8) ? left : right;
    double y = skyline(harbour, x, x, 0.8) + 0.5;
    if (Math.abs(load.x() - x) < 0.4
        && load.y() < y + 0.3
        && Math.abs(load.getLinearVelocity().x) < 0.6) {
      controls.send(new Stick.Drop());
    }
    double hang = Drone.CHAIN_METRES + drone.magnet.y() - load.y();
    return lower(harbour, drone, x + drone.magnet.x() - load.x(), y - 0.2, hang);
  }

  /** Flies over all that is in the way, and then lowers what is {@code hang} below to a point. */
  private static Stick.Fly lower(Harbour harbour, Drone drone, double x, double y, double hang) {
    boolean isOver = Math.abs(drone.x() - x) < 0.5 && Math.abs(drone.magnet.x() - x) < 0.5;
    double clearance = skyline(harbour, drone.magnet.x(), x, 1.2) + 1.2;
    double height = (isOver ? y : clearance) + hang;
    boolean mustClimb = !isOver && drone.y() < height - 0.7 && drone.y() < Harbour.HEIGHT - 1.5;
    return new Stick.Fly(
        mustClimb ? 0 : towards(x - drone.x(), drone.getLinearVelocity().x),
        towards(height - drone.y(), drone.getLinearVelocity().y));
  }

  private static int towards(double distance, double speed) {
    double afterCoasting = distance - 0.3 * speed;
    return Math.abs(afterCoasting) < 0.25 ? 0 : (int) Math.signum(afterCoasting);
  }

  /** Returns the height of what lies between two places, or within {@code margin} of them. */
  private static double skyline(Harbour harbour, double from, double to, double margin) {
    double top = Pier.TOP;
    for (Crate crate : harbour.crates) {
      if (crate.isSteady()
          && crate.x() > Math.min(from, to) - margin
          && crate.x() < Math.max(from, to) + margin) {
        top = Math.max(top, crate.y() + 0.5);
      }
    }
    return top;
  }
}
