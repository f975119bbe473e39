package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.ClientListener;
import dev.tactus.client.spi.DatagramUse;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.engine.PlayerId;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Datagrams come when a link loses packets, hide the losses, and go again. */
class DatagramTest {
  private static final Conditions CLEAN = new Conditions(40, 0, 1);
  private static final Conditions LOSSY = new Conditions(40, 0, 1, 0.05, 1);

  private final Table table = new Table();

  /** Sends five inputs a second, and returns how long each took to reach the other, in order. */
  private List<Double> play(Guest sender, Guest other, int inputs) {
    Queue<Long> sentNanos = new ArrayDeque<>();
    List<Double> delaysMillis = new ArrayList<>();
    other.sim.client.addListener(
        new ClientListener<>() {
          @Override
          public void onInput(PlayerId player) {
            if (!sentNanos.isEmpty()) {
              delaysMillis.add((table.world.time.nowNanos() - sentNanos.remove()) / 1e6);
            }
          }
        });
    for (int sent = 0; sent < inputs; sent++) {
      sentNanos.add(table.world.time.nowNanos());
      sender.send(new Add(1));
      table.run(table.world.random.nextDouble(100, 300));
    }
    table.run(1_000);
    assertThat(delaysMillis).hasSize(inputs);
    Collections.sort(delaysMillis);
    return delaysMillis;
  }

  @ParameterizedTest
  @CsvSource({"0.05, 1", "0.05, 3", "0.02, 1", "0.02, 3"})
  void onALossyLink99PercentOfInputsMakeTheirTickAndArriveWithin200Milliseconds(
      double loss, int burst) {
    var link = new Conditions(40, 0, 1, loss, burst);
    Guest sender = table.join(link);
    Guest other = table.join(link);
    play(sender, other, 300);
    sender.acceptances.clear();

    assertThat(play(sender, other, 2_000).get(1_980)).isLessThan(200);
    assertThat(sender.acceptances)
        .filteredOn(each -> each.tick() != each.askedTick())
        .hasSizeLessThan(20);
    assertThat(sender.sim.connections).isEqualTo(1);
    table.world.finish();
  }

  @Test
  void withoutDatagramsTheSameLinkIsFarSlower() {
    Guest sender = table.invite(table.world.newcomer(), LOSSY);
    Guest other = table.invite(table.world.newcomer(), LOSSY);
    sender.sim.client.datagrams(DatagramUse.NEVER);
    other.sim.client.datagrams(DatagramUse.NEVER);
    table.run(3_000);

    assertThat(play(sender, other, 500).get(495)).isGreaterThan(300);
  }

  @Test
  void aSoundLinkStaysOnItsStream() {
    play(table.join(CLEAN), table.join(CLEAN), 300);

    assertThat(table.world.performed).doesNotContain(ClientMessage.AskForDatagrams.class);
  }

  @Test
  void stallsWithAnotherCauseGetDatagramsOnlyForAFewSeconds() {
    Guest guest = table.join(CLEAN);
    for (int stall = 0; stall < 3; stall++) {
      table.world.node.freezeMillis(200);
      table.run(1_000);
    }
    assertThat(guest.status().datagrams()).isTrue();

    table.run(6_000);
    assertThat(guest.status().datagrams()).isFalse();
  }

  @Test
  void aRareLossDoesNotKeepThem() {
    Guest guest = table.join(new Conditions(40, 0, 1, 0.002, 1));
    int secondsOn = 0;
    for (int second = 0; second < 600; second++) {
      if (second % 200 < 3) {
        table.world.node.freezeMillis(200);
      }
      for (int input = 0; input < 5; input++) {
        guest.send(new Add(1));
        table.run(200);
      }
      secondsOn += guest.status().datagrams() ? 1 : 0;
    }
    assertThat(secondsOn).isBetween(5, 150);
  }

  @Test
  void whenUdpIsCutPlayGoesOnAndDatagramsReturnWithIt() {
    Guest sender = table.join(LOSSY);
    Guest other = table.join(CLEAN);
    play(sender, other, 100);
    assertThat(sender.status().datagrams()).isTrue();

    sender.sim.udpCutUntilNanos = table.world.time.nowNanos() + Scheduler.nanos(20_000);
    assertThat(play(sender, other, 75).get(74)).isLessThan(1_000);
    assertThat(sender.status().datagrams()).isFalse();

    play(sender, other, 300);
    assertThat(sender.status().datagrams()).isTrue();
    assertThat(sender.sim.connections).isEqualTo(1);
    table.world.finish();
  }
}
