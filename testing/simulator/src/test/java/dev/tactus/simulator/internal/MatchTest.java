package dev.tactus.simulator.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.GameClient;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Guess;
import dev.tactus.simulator.internal.Tally.Nap;
import dev.tactus.simulator.internal.Tally.Secrets;
import dev.tactus.simulator.internal.Tally.Solved;
import dev.tactus.simulator.internal.Tally.Win;
import dev.tactus.simulator.internal.Tally.Word;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A room's life from waiting to a rematch, with bots and a referee. */
class MatchTest {
  @Test
  void aMatchWaitsForFreeStartsFinishesAndRestartsWhenAllAsk() {
    var table = new Table(Tally.game().players(2, 2));
    Guest first = table.join();
    first.send(new Add(1));
    table.run(500);
    assertThat(first.reasons()).containsExactly("The match has not started.");
    assertThat(table.world.node.room.deadlineNanos()).isEqualTo(RoomDriver.NO_DEADLINE);

    Guest second = table.join();
    second.send(new Add(100));
    second.send(new Win());
    table.run(500);
    assertThat(first.shown().result()).isEqualTo(Result.win(second.id()));

    first.submit(GameClient::rematch);
    table.run(500);
    assertThat(second.shown().players())
        .extracting(Player::wantsRematch)
        .containsExactly(true, false);
    second.submit(GameClient::rematch);
    table.run(500);
    assertThat(first.shown().phase()).isEqualTo(Phase.RUNNING);
    assertThat(first.shown().scores).containsEntry(second.id(), 0).hasSize(2);
    table.world.finish();
  }

  @Test
  void onlyTheHostStartsAndAddsBotsAndCannotKickAStranger() {
    var hosted =
        HostedGame.of(Tally.game().players(2, 4).startedByHost().build())
            .withBots(() -> (tally, me, controls) -> controls.send(new Add(1)));
    var table = new Table(hosted, new RoomSettings());
    Guest host = table.join();
    Guest guest = table.join();
    guest.submit(GameClient::start);
    guest.submit(GameClient::addBot);
    host.submit(client -> client.kick(guest.id()));
    host.submit(GameClient::addBot);
    table.run(500);
    assertThat(guest.reasons()).hasSize(2).containsOnly("Only the host can do that.");
    assertThat(host.reasons()).containsExactly("Players can be removed only from a private room.");
    assertThat(table.server().phase()).isEqualTo(Phase.WAITING);

    host.submit(GameClient::start);
    table.run(1_000);
    table.world.crash(100);
    int scoreAtCrash = table.server().scores.get(new PlayerId(2));
    table.run(3_000);
    assertThat(scoreAtCrash).isPositive().isLessThan(guest.shown().scores.get(new PlayerId(2)));

    host.submit(client -> client.kick(new PlayerId(2)));
    table.run(500);
    assertThat(guest.shown().players()).noneMatch(Player::bot);
    table.world.finish();
  }

  @Test
  void theHostKicksAPlayerWhoIsSendingInputsAndTheRoomPlaysOn() {
    var table = new Table(HostedGame.of(Tally.game().build()), new RoomSettings(), true);
    Guest host = table.join();
    Guest guest = table.join();
    host.submit(client -> client.kick(guest.id()));
    for (int input = 0; input < 5; input++) {
      guest.send(new Add(1));
    }
    table.run(1_000);
    host.send(new Add(7));
    table.run(1_000);
    assertThat(guest.status().closeReason()).isEqualTo(CloseReason.KICKED);
    assertThat(table.server().players()).hasSize(1);
    assertThat(table.server().scores.get(host.id())).isEqualTo(7);
  }

  @Test
  void aKickedPlayerStaysOutAndAnEmptyRoomCloses() {
    var table = new Table();
    var options = table.world.newcomer();
    Guest guest = table.join(options, Conditions.NEARBY);
    table.world.node.order(new Order.Kick(guest.id()), Order.Receipt.UNWANTED);
    table.run(100);
    Guest again = table.join(options, Conditions.NEARBY);
    assertThat(guest.status().closeReason()).isEqualTo(CloseReason.KICKED);
    assertThat(again.status().closeReason()).isEqualTo(CloseReason.KICKED);

    table.run(60_000);
    assertThat(table.world.node.stoppedBecause.reason()).isEqualTo(CloseReason.ROOM_CLOSED);
    assertThat(table.world.node.room.deadlineNanos()).isEqualTo(RoomDriver.NO_DEADLINE);
  }

  @ParameterizedTest
  @ValueSource(ints = {500, 31_000}) // From the log's records, and from a snapshot.
  void aKickedPlayerStaysOutAfterACrash(int millisBeforeTheCrash) {
    var table = new Table();
    table.join();
    var options = table.world.newcomer();
    Guest guest = table.join(options, Conditions.NEARBY);
    table.world.node.order(new Order.Kick(guest.id()), Order.Receipt.UNWANTED);
    table.run(millisBeforeTheCrash);
    table.world.crash(100);
    table.run(2_000);

    Guest again = table.join(options, Conditions.NEARBY);
    assertThat(again.status().closeReason()).isEqualTo(CloseReason.KICKED);
  }

  @Test
  void aSecretReachesOnlyItsOwnerAndSurvivesACrash() {
    var table = new Table(Tally.refereed(Tally.game()), new RoomSettings());
    Guest owner = table.join();
    var overheard = new StringBuilder();
    Guest guesser = table.invite(table.world.newcomer(), Conditions.NEARBY);
    Guest spectator = table.invite(table.world.newcomer().asSpectator(), Conditions.NEARBY);
    guesser.sim.tap = bytes -> overheard.append(new String(bytes, ISO_8859_1));
    spectator.sim.tap = guesser.sim.tap;
    table.run(500);
    table.world.crash(100);
    table.run(2_000);
    assertThat(owner.messages).hasSize(2).containsOnly(owner.messages.get(0));

    guesser.submit(client -> client.request(new Guess("nonsense")));
    guesser.submit(client -> client.request(new Guess(((Word) owner.messages.get(0)).text())));
    table.run(500);

    assertThat(guesser.reasons()).containsExactly("Wrong.");
    assertThat(spectator.shown().scores).containsEntry(guesser.id(), 5);
    assertThat(overheard).contains("client 0").doesNotContain("marker", "secret 0");
    table.world.finish();
  }

  @Test
  void aRefereeWakesASleepingGameByTimerOrFromOutsideAndIsUndoneIfItThrows() {
    var databaseReply = new CompletableFuture<PlayerId>();
    var referee =
        new Referee<Tally, Secrets>() {
          @Override
          public void onRequest(
              RefereeContext<Tally, Secrets> room, PlayerId sender, Request asked) {
            room.secrets().word += ((Guess) asked).word();
            if (asked.equals(new Guess("!"))) {
              room.issue(new Solved(sender));
              room.issue(new RoomEvent.Left(sender));
            }
            room.wakeAt(room.state().tick() + 300);
            var unused = databaseReply.thenAccept(id -> room.post(r -> r.issue(new Solved(id))));
          }

          @Override
          public void onTick(RefereeContext<Tally, Secrets> room) {
            if (room.state().tick() > 350 && room.secrets().word.equals("a")) {
              room.secrets().word = "";
              room.issue(new Solved(new PlayerId(0)));
            }
          }
        };
    var hosted =
        HostedGame.of(Tally.game().build()).withReferee(Tally_SecretsCodec.INSTANCE, referee);
    var table = new Table(hosted, new RoomSettings());
    Guest guest = table.join();
    guest.send(new Nap(100_000));
    guest.submit(client -> client.request(new Guess("!")));
    guest.submit(client -> client.request(new Guess("a")));
    table.run(9_000);
    assertThat(guest.shown().scores).containsEntry(guest.id(), 0);
    assertThat(table.world.troubles).singleElement().asString().contains("does not declare");

    table.run(2_000);
    assertThat(guest.shown().scores).containsEntry(guest.id(), 5);
    databaseReply.complete(guest.id());
    table.run(200);
    assertThat(guest.shown().scores).containsEntry(guest.id(), 10);
  }

  @Test
  void theServersOwnCodeCannotForgeARoomEvent() {
    var table = new Table();

    assertThatThrownBy(() -> Order.Issue.of(table.world.hosted.game(), new RoomEvent.Started()))
        .hasMessageContaining("does not declare");
  }
}
