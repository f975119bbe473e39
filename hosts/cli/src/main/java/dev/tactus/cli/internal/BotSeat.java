package dev.tactus.cli.internal;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Refusal;
import dev.tactus.client.spi.BotPlayer;
import dev.tactus.core.Bot;
import dev.tactus.engine.GameState;
import dev.tactus.jvm.TactusClient;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** One client of {@code bots}, and what became of it. */
final class BotSeat<S extends GameState, I> {
  final TactusClient<S, I> client;
  final BotPlayer<S, I> player;
  private final AtomicInteger dropped = new AtomicInteger();
  private final AtomicInteger interruptions = new AtomicInteger();
  private int firstTick;
  private int lastTick = Integer.MAX_VALUE;

  BotSeat(TactusClient<S, I> client, Bot<S, I> bot) {
    this.client = client;
    player = new BotPlayer<>(client, bot, UUID.randomUUID().toString());
    client.addListener(
        new ClientListener<>() {
          private boolean wasConnected = client.status().connected();

          @Override
          public void onStatus(ClientStatus status) {
            if (wasConnected && !status.connected()) {
              interruptions.incrementAndGet();
            }
            wasConnected = status.connected();
          }

          @Override
          public void onRefused(Refusal refusal) {
            if (!refusal.certain()) {
              dropped.incrementAndGet();
            }
          }
        });
  }

  void begin() {
    firstTick = client.status().confirmedTick();
  }

  /** Sets the tick that a hash must reach, once every client's inputs have landed. */
  void end() {
    lastTick = client.status().confirmedTick();
  }

  boolean isClosed() {
    return client.status().closeReason() != null;
  }

  boolean isSettled() {
    ClientStatus status = client.status();
    return status.connected() && status.pending() == 0;
  }

  boolean isChecked() {
    return isSettled() && client.status().checkedTick() >= lastTick;
  }

  boolean hasConverged() {
    return isChecked() && client.status().desyncs() == 0 && lostInputs() == 0;
  }

  int lostInputs() {
    return dropped.get() + client.status().pending();
  }

  int interruptions() {
    return interruptions.get();
  }

  int confirmedTicks() {
    return client.status().confirmedTick() - firstTick;
  }
}
