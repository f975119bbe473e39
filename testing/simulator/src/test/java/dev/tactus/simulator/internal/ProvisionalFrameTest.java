package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Order;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Guess;
import dev.tactus.simulator.internal.Tally.Solved;
import dev.tactus.simulator.internal.Tally.Word;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Players' inputs leave before they are stored, and only prediction may use them until then. */
class ProvisionalFrameTest {
  private final Table table = new Table(Tally.refereed(Tally.game()), new RoomSettings());
  private final Guest sender = table.join();
  private final Guest other = table.join();

  @Test
  void anInputIsShownAtOnceAndConfirmedOnceItIsStored() {
    table.world.store.stallMillis(600);
    sender.send(new Add(3));
    table.draw(other, 100);

    assertThat(other.shown().scores).containsEntry(sender.id(), 3);
    assertThat(sender.shown().scores).containsEntry(sender.id(), 3);
    assertThat(other.effects).hasSize(1);
    table.draw(other, 400);
    assertThat(other.sim.client.confirmedState().scores).doesNotContainEntry(sender.id(), 3);
    assertThat(other.confirmedEffects).isEmpty();
    assertThat(sender.acceptances).isEmpty();

    table.draw(other, 400);
    assertThat(other.sim.client.confirmedState().scores).containsEntry(sender.id(), 3);
    assertThat(other.confirmedEffects).isEqualTo(other.effects).hasSize(1);
    assertThat(other.cancelledEffects).isEmpty();
    assertThat(sender.acceptances).hasSize(1);
    table.world.finish();
  }

  @Test
  void anInputThatACrashTookBackIsAppliedOnce() {
    table.world.store.stallMillis(600);
    sender.send(new Add(3));
    table.draw(other, 100);
    assertThat(other.shown().scores).containsEntry(sender.id(), 3);

    table.world.crash(100);
    table.draw(sender, 3_000);

    assertThat(table.server().scores).containsEntry(sender.id(), 3);
    assertThat(sender.shown().scores).containsEntry(sender.id(), 3);
    assertThat(sender.acceptances).hasSize(1);
    table.world.finish();
  }

  @Test
  void whatComesFromTheRefereeOrTheServerWaitsForTheStoreAndNothingOvertakesIt() {
    table.world.store.stallMillis(600);
    int messages = sender.messages.size();
    sender.send(new Add(100));
    table.run(50);
    sender.submit(client -> client.request(new Guess(((Word) sender.messages.get(0)).text())));
    table.world.node.order(
        Order.Issue.of(table.world.hosted.game(), new Solved(other.id())), Order.Receipt.UNWANTED);
    table.run(50);
    sender.send(new Add(1));
    table.draw(other, 400);

    assertThat(table.server().scores).containsEntry(other.id(), 5).containsEntry(sender.id(), 106);
    assertThat(sender.messages).hasSize(messages);
    assertThat(other.shown().scores).containsEntry(other.id(), 0).containsEntry(sender.id(), 100);

    table.draw(other, 400);
    assertThat(sender.messages).hasSizeGreaterThan(messages);
    assertThat(other.shown().scores).isEqualTo(table.server().scores);
    table.world.finish();
  }

  @Test
  void aBusyRoomGivesTheStoreItsWritesAFewTimesASecond() {
    Set<Long> busyMillis = new HashSet<>();
    for (int millis = 0; millis < 3_000; millis++) {
      int before = table.world.store.writes;
      if (millis % 20 == 0) {
        sender.send(new Add(0));
      }
      table.run(1);
      if (table.world.store.writes > before) {
        busyMillis.add(table.world.time.nowNanos() / 1_000_000);
      }
    }

    assertThat(busyMillis).hasSizeBetween(10, 15);
  }
}
