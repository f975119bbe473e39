package dev.tactus.simulator.internal;

import dev.tactus.client.ClientListener;
import dev.tactus.client.Refusal;
import dev.tactus.engine.Game;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.simulator.internal.Duel.Act;
import dev.tactus.simulator.internal.SimClient.Conditions;
import java.util.ArrayList;
import java.util.List;

/** A world of {@link Duel} that a test scripts step by step. */
final class Ring {
  static final Conditions ROUND_TRIP_100 = new Conditions(50, 0, 1);

  final World<Duel, Act> world;
  final List<String> refusals = new ArrayList<>();

  Ring(Game.Builder<Duel, Act> game) {
    this(HostedGame.of(game.build()));
  }

  Ring(HostedGame<Duel, Act> hosted) {
    world = new World<>(hosted, new RoomSettings(), /* isPrivate= */ true, 1);
  }

  /** Starts a client, and gives it time to set its clock. */
  SimClient<Duel, Act> join(Conditions conditions) {
    SimClient<Duel, Act> joiner = world.join(world.newcomer(), conditions);
    joiner.client.addListener(
        new ClientListener<>() {
          @Override
          public void onRefused(Refusal refusal) {
            refusals.add(refusal.reason());
          }
        });
    run(3_000);
    return joiner;
  }

  SimClient<Duel, Act> join() {
    return join(ROUND_TRIP_100);
  }

  void run(double millis) {
    world.time.runMillis(millis);
  }

  /** Lets time pass, and calls {@code action} at {@code hertz}. */
  void repeat(double seconds, double hertz, Runnable action) {
    for (int left = (int) (seconds * hertz); left > 0; left--) {
      action.run();
      run(1_000 / hertz);
    }
  }

  /** Has {@code player} run left and right from now on, and turn every 100 to 500 ms. */
  void strafe(SimClient<Duel, Act> player, double direction) {
    player.send(new Duel.Stick(direction, 0, 0));
    world.time.afterMillis(world.random.nextDouble(100, 500), () -> strafe(player, -direction));
  }

  Duel server() {
    return world.node.room.state();
  }

  Duel.Fighter onServer(SimClient<Duel, Act> player) {
    return server().fighters.get(player.status().player());
  }
}
