package dev.tactus.simulator.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.ClientStatus.State;
import dev.tactus.client.GameClient;
import dev.tactus.core.ChatLine;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.Game;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Moderator;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Order;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Move;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Guests' browsers, names, stand-ins, the time before a match, and chat. */
class PeopleTest {
  private final HostedGame<Tally, Move> plain = HostedGame.of(Tally.game().players(1, 3).build());

  @Test
  void aBrowserGetsBackASeatThatIsAwayButASecondTabIsAnotherPlayer() {
    Table table = table(plain);
    Guest closedTab = onLaptop(table);
    Guest secondTab = onLaptop(table);
    assertThat(secondTab.id()).isNotEqualTo(closedTab.id());

    closedTab.send(new Add(3));
    table.run(200);
    closedTab.sim.cut(0, 0);
    closedTab.sim.stallMillis(20_000);
    table.run(200);
    table.world.crash(100);
    Guest reopened = onLaptop(table);
    reopened.send(new Add(4));
    table.run(25_000);
    assertThat(reopened.id()).isEqualTo(closedTab.id());
    assertThat(reopened.shown().scores).containsEntry(reopened.id(), 7).hasSize(2);
    assertThat(closedTab.status().state()).isEqualTo(State.CLOSED);
  }

  @Test
  void aKickBarsTheBrowser() {
    Table table = table(plain);
    table.world.node.order(new Order.Kick(onLaptop(table).id()), Order.Receipt.UNWANTED);
    table.run(200);
    assertThat(onLaptop(table).status().closeReason()).isEqualTo(CloseReason.KICKED);
    assertThat(table.join().status().connected()).isTrue();
  }

  @Test
  void noTwoPlayersShowTheSameNameOrNone() {
    Table table =
        table(HostedGame.of(Tally.game().build()).withBots(() -> (tally, me, controls) -> {}));
    List<Guest> guests =
        Stream.of("Ada", "A\u200Bda", "Ada 2", "\u3164", "Bot 6")
            .map(name -> table.join(table.world.newcomer().withName(name), Conditions.NEARBY))
            .toList();
    guests.get(0).submit(GameClient::addBot);
    table.run(200);
    assertThat(table.server().players())
        .extracting(Player::name)
        .containsExactly("Ada", "A\u200Bda 2", "Ada 2 3", "Guest", "Bot 6", "Bot 6 6");
  }

  @Test
  void aBotPlaysAnAbsentSeatUntilItsPlayerIsBack() {
    Table table =
        table(
            plain
                .withBots(() -> (tally, me, controls) -> controls.send(new Add(1)))
                .withStandIns());
    Guest guest = table.join();
    assertThat(table.server().scores).containsEntry(guest.id(), 0);
    guest.sim.cut(0, 0);
    guest.sim.stallMillis(2_000);
    table.run(5_000);
    int score = table.server().scores.get(guest.id());
    assertThat(score).isGreaterThan(30);

    guest.send(new Add(1_000));
    table.run(2_000);
    assertThat(guest.shown().scores).containsEntry(guest.id(), score + 1_000);
    assertThat(guest.acceptances).hasSize(1);
  }

  @Test
  void aGameSetsItsOwnGraceAndIdleTime() {
    Table table = table(plain.withGrace(Duration.ofMinutes(10)).withIdle(Duration.ofMinutes(5)));
    Guest guest = table.join();
    guest.sim.cut(0, 0);
    guest.sim.stallMillis(1e7);
    table.run(599_000);
    assertThat(table.server().players()).hasSize(1);
    table.run(299_000);
    assertThat(table.server().players()).isEmpty();
    assertThat(table.world.isClosed()).isFalse();
    table.run(3_000);
    assertThat(table.world.isClosed()).isTrue();
  }

  @Test
  void rulesTakeInputsWhileTheRoomWaitsAndSayWhenItStartsAndLocks() {
    Game<Tally, Move> game =
        Tally.game().startsWhen(tally -> !tally.scores.containsValue(0)).build();
    Table table = table(HostedGame.of(game).withLockAtStart());
    List<Guest> guests = List.of(table.join(), table.join());
    guests.get(0).send(new Add(1));
    table.run(500);
    assertThat(guests.get(1).shown().scores).containsEntry(guests.get(0).id(), 1);
    assertThat(table.server().phase()).isEqualTo(Phase.WAITING);

    guests.get(1).send(new Add(1));
    table.run(500);
    assertThat(table.server().phase()).isEqualTo(Phase.RUNNING);
    assertThat(table.join().status().detail()).isEqualTo("The match has started without you.");
    table.world.finish();
  }

  @Test
  void chatIsModeratedRationedHeardByEveryoneAndNeverStored() {
    Moderator moderator =
        (room, user, line) -> {
          InvalidEvent.require(!line.text().contains("http"), "No links.");
          return line.text().replace("darn", "****");
        };
    Table table = table(HostedGame.of(Tally.game().players(2, 2).build()).withChat(moderator));
    Guest player = table.join();
    Guest spectator = table.join(table.world.newcomer().asSpectator(), Conditions.NEARBY);
    spectator.sim.drive(it -> it.say("darn weather"));
    table.run(100);
    Stream.of("see http://x", " ", "a\nb", "x".repeat(100_000), "1", "2", "3", "4", "5")
        .forEach(text -> player.sim.drive(it -> it.say(text)));
    table.run(100);

    assertThat(player.chat)
        .isEqualTo(spectator.chat)
        .hasSize(5)
        .startsWith(
            new ChatLine(null, "client 1", "**** weather"),
            new ChatLine(player.id(), "client 0", "1"));
    assertThat(player.unsaid)
        .containsExactly(
            "No links.",
            "There is nothing to say.",
            "A line cannot hold a control character.",
            "A line can have at most 500 characters.",
            "Wait a moment before you say more.");
    table.world.finish();
    assertThat(table.world.store.log)
        .noneMatch(write -> new String(write.bytes(), ISO_8859_1).contains("weather"));
  }

  @Test
  void aGameHasNoChatUnlessItAsks() {
    Table table = table(plain);
    Guest guest = table.join();
    guest.sim.drive(it -> it.say("Anyone?"));
    table.run(100);
    assertThat(guest.unsaid).containsExactly("This game has no chat.");
  }

  private static Table table(HostedGame<Tally, Move> hosted) {
    return new Table(hosted, new RoomSettings());
  }

  private static Guest onLaptop(Table table) {
    return table.join(table.world.newcomer().withDevice("a laptop"), Conditions.NEARBY);
  }
}
