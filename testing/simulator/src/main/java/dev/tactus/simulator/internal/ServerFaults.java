package dev.tactus.simulator.internal;

import dev.tactus.engine.GameState;
import java.util.Objects;
import java.util.SplittableRandom;

/** Breaks the server or its store, one fault at a time, and then does what an operator would. */
final class ServerFaults<S extends GameState, I> {
  enum Fault {
    SLOW_STORE,
    CRASH,
    CRASH_WITH_WRITES_UNDER_WAY,
    RESTART,
    FREEZE,
    STALE_OWNER,
    OUT_OF_MEMORY,
    LOST_TAIL,
    DEPLOY,
    CRASH_AND_DEPLOY,
    BAD_DEPLOY
  }

  /** Longer than a seat is held. */
  private static final double LONG_OUTAGE_MILLIS = 130_000;

  private final World<S, I> world;
  private final SplittableRandom random;
  private long quietFromNanos;

  ServerFaults(World<S, I> world) {
    this.world = world;
    random = world.random;
  }

  /** Returns whether the last fault is over, and so another may come. */
  boolean areOver() {
    return world.time.nowNanos() > quietFromNanos
        && world.store.isWhole()
        && (world.node.isServing() || world.isClosed());
  }

  void injectOne() {
    Fault fault = Fault.values()[random.nextInt(Fault.values().length)];
    world.performed.add(fault);
    double millis = random.nextInt(24) == 0 ? LONG_OUTAGE_MILLIS : random.nextDouble(50, 3_000);
    quietFromNanos = world.time.nowNanos() + Scheduler.nanos(2 * millis);
    inject(fault, millis).run();
  }

  private Runnable inject(Fault fault, double millis) {
    SimNode<S, I> node = world.node;
    return switch (fault) {
      case SLOW_STORE -> () -> world.store.stallMillis(millis);
      case CRASH -> () -> world.crash(millis);
      case CRASH_WITH_WRITES_UNDER_WAY ->
          () -> {
            world.store.stallMillis(2 * millis);
            world.time.afterMillis(millis / 2, () -> world.crash(millis));
          };
      case RESTART ->
          () -> {
            world.stop(SimNode.COME_BACK);
            world.replaceNodeAfterMillis(millis);
          };
      case FREEZE -> () -> node.freezeMillis(millis);
      case STALE_OWNER ->
          () -> {
            // The lease lapses while the owner is frozen, and it wakes believing the room its own.
            node.freezeMillis(millis + random.nextDouble(millis));
            world.replaceNodeAfterMillis(millis);
          };
      case OUT_OF_MEMORY ->
          () -> {
            Sabotage.Place[] places = Sabotage.Place.values();
            node.sabotage.runOutOfMemoryAt(places[random.nextInt(places.length)]);
            world.time.afterMillis(millis, node.sabotage::disarm);
          };
      case LOST_TAIL ->
          () -> {
            world.store.loseTail(random.nextInt(1, 30));
            node.storeLostItsTail();
          };
      case DEPLOY ->
          () -> {
            world.stop(SimNode.COME_BACK);
            deployAfter(millis);
          };
      case CRASH_AND_DEPLOY ->
          () -> {
            node.crash();
            deployAfter(millis);
          };
      case BAD_DEPLOY ->
          () -> {
            node.sabotage.breakRulesAfter(Objects.requireNonNull(node.room).state().tick());
            world.time.afterMillis(millis, () -> mend(node));
          };
    };
  }

  /** A room that was caught in mid-play needs the old build back, as the manual says. */
  private void deployAfter(double millis) {
    world.time.afterMillis(
        millis,
        () -> {
          world.build++;
          world.replaceNode(/* insist= */ false);
          if (world.node.refusal.contains("running under other rules")) {
            world.build--;
            world.replaceNode(/* insist= */ false);
          }
        });
  }

  /** Deploys other rules once the room waits for them, or has the operator try the same again. */
  private void mend(SimNode<S, I> broken) {
    if (broken.isServing() || world.isClosed()) {
      // It slept through the bad build.
      broken.sabotage.disarm();
    } else if (world.node.room != null) {
      world.time.afterMillis(500, () -> mend(broken));
    } else {
      boolean insist = random.nextBoolean();
      world.build += insist ? 0 : 1;
      world.replaceNode(insist);
    }
  }
}
