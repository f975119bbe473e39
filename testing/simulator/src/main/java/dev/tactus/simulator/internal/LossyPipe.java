package dev.tactus.simulator.internal;

import java.util.function.BooleanSupplier;

/** One direction for datagrams, like UDP: they are lost, doubled and overtaken. */
final class LossyPipe {
  private final World<?, ?> world;
  private final SimClient<?, ?> client;
  private final BooleanSupplier isBlocked;
  private int lossesLeft;

  LossyPipe(World<?, ?> world, SimClient<?, ?> client, BooleanSupplier isBlocked) {
    this.world = world;
    this.client = client;
    this.isBlocked = isBlocked;
  }

  void send(Runnable delivery) {
    SimClient.Conditions link = client.conditions;
    if (lossesLeft == 0 && world.random.nextDouble() < link.loss() / link.lossBurst()) {
      lossesLeft = link.lossBurst();
    }
    if (lossesLeft > 0) {
      lossesLeft--;
    } else if (!isBlocked.getAsBoolean() && world.time.nowNanos() >= client.udpCutUntilNanos) {
      world.time.afterMillis(client.delayMillis(), delivery);
      if (world.random.nextDouble() < link.loss()) {
        world.time.afterMillis(client.delayMillis() * world.random.nextDouble(1, 5), delivery);
      }
    }
  }
}
