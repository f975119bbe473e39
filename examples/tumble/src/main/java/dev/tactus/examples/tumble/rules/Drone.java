package dev.tactus.examples.tumble.rules;

import dev.tactus.engine.PlayerId;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.dynamics.joint.WeldJoint;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;

/** A player's aircraft, with a magnet on a chain. */
public final class Drone extends Solid {
  public static final double RADIUS = 0.55;
  public static final double CHAIN_METRES = 2.4;
  public static final double MAGNET_WIDTH = 0.7;
  public static final double MAGNET_HEIGHT = 0.3;

  private static final int LINKS = 3;
  private static final double SPEED = 7;
  private static final double AGILITY = 5;
  private static final int MAGNET_OFF_TICKS = Tumble.TICKS_PER_SECOND;

  public final PlayerId pilot;
  public final Pier pier;
  public final List<Solid> links = new ArrayList<>();
  public final Solid magnet;
  public int points;
  public Stick.Fly heading = new Stick.Fly(0, 0);

  private @Nullable WeldJoint<Solid> grip;
  private int magnetOffTicks;

  Drone(PlayerId pilot, Pier pier, World<Solid> world) {
    super(pier.x(), Harbour.HEIGHT - 4);
    this.pilot = pilot;
    this.pier = pier;
    addFixture(Geometry.createCircle(RADIUS), 10, 0.1, 0.5);
    setMass(MassType.FIXED_ANGULAR_VELOCITY);
    setGravityScale(0);
    setAtRestDetectionEnabled(false);
    world.addBody(this);

    magnet = new Solid(x(), y() - CHAIN_METRES);
    magnet.addFixture(Geometry.createRectangle(MAGNET_WIDTH, MAGNET_HEIGHT), 5, 0.2, 0);
    magnet.setMass(MassType.FIXED_ANGULAR_VELOCITY);
    magnet.setLinearDamping(1.5);
    world.addBody(magnet);
    hangChain(world);
  }

  private void hangChain(World<Solid> world) {
    double length = CHAIN_METRES / LINKS;
    Solid above = this;
    for (int index = 0; index < LINKS; index++) {
      var link = new Solid(x(), y() - (index + 0.5) * length);
      link.addFixture(Geometry.createRectangle(0.2, length), 2).setFilter(new CategoryFilter(0, 0));
      link.setMass(MassType.NORMAL);
      link.setAngularDamping(2);
      world.addBody(link);
      world.addJoint(new RevoluteJoint<>(above, link, new Vector2(x(), y() - index * length)));
      links.add(link);
      above = link;
    }
    world.addJoint(new RevoluteJoint<>(above, magnet, magnet.getWorldCenter()));

    // Light links stretch under a load, so a rope limits the whole length.
    var rope = new DistanceJoint<Solid>(this, magnet, getWorldCenter(), magnet.getWorldCenter());
    rope.setLimitsEnabled(0, CHAIN_METRES);
    world.addJoint(rope);
  }

  /** Returns the crate that hangs from the magnet, if any. */
  public @Nullable Crate load() {
    return grip == null ? null : (Crate) grip.getBody2();
  }

  public boolean isMagnetOn() {
    return magnetOffTicks == 0;
  }

  void fly() {
    var wanted =
        new Vector2(
            within(x(), 1, Harbour.WIDTH - 1, heading.right()),
            within(y(), Pier.TOP + 1, Harbour.HEIGHT - 1, heading.up()));
    Vector2 thrust = wanted.subtract(getLinearVelocity()).multiply(AGILITY * getMass().getMass());
    double hanging = magnet.getMass().getMass() + LINKS * links.get(0).getMass().getMass();
    applyForce(thrust.add(0, Harbour.GRAVITY * (hanging + (grip == null ? 0 : 1))));
  }

  /** Returns the speed for a direction, slowed so as to come to rest between two bounds. */
  private static double within(double place, double low, double high, int direction) {
    return Math.max(3 * (low - place), Math.min(3 * (high - place), direction * SPEED));
  }

  /** Picks up a crate that the magnet touches, unless it counts for this player already. */
  @Nullable Crate grab(World<Solid> world) {
    magnetOffTicks = Math.max(0, magnetOffTicks - 1);
    if (grip == null && isMagnetOn()) {
      for (Solid touched : world.getInContactBodies(magnet, false)) {
        if (touched instanceof Crate crate && !crate.held && !pier.isUnder(crate)) {
          grip = new WeldJoint<>(magnet, crate, magnet.getWorldCenter());
          world.addJoint(grip);
          crate.held = true;
          return crate;
        }
      }
    }
    return null;
  }

  void drop(World<Solid> world) {
    Crate load = load();
    if (load != null) {
      load.held = false;
      world.removeJoint(grip);
      grip = null;
    }
    magnetOffTicks = MAGNET_OFF_TICKS;
  }

  void leave(World<Solid> world) {
    drop(world);
    links.forEach(world::removeBody);
    world.removeBody(magnet);
    world.removeBody(this);
  }
}
