package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tactus.client.GameClient;
import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.room.HostedGame;
import dev.tactus.room.MatchResult;
import dev.tactus.room.MatchResult.Ending;
import dev.tactus.room.MatchResult.Standing;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Results;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Guess;
import dev.tactus.simulator.internal.Tally.Secrets;
import dev.tactus.simulator.internal.Tally.Win;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a room gives its store for the world outside. */
class ResultsTest {
  private final HostedGame<Tally, Tally.Move> scored =
      HostedGame.of(Tally.game().build()).withScores((tally, player) -> tally.scores.get(player));
  private final Table table = new Table(scored, new RoomSettings());

  @Test
  void aResultHasEveryoneWhoPlayedEvenAcrossACrash() {
    List<Guest> guests = Stream.generate(table::join).limit(5).toList();
    guests.get(0).sim.drive(GameClient::close);
    List.of(1, 2).forEach(at -> guests.get(at).send(new Add(7)));
    table.run(500);
    table.world.crash(100);
    guests.get(4).send(new Add(100));
    guests.get(4).send(new Win());
    table.run(5_000);

    MatchResult result = results(table).get(0);
    assertThat(result.ending()).isEqualTo(Ending.FINISHED);
    assertThat(result.standings())
        .extracting(Standing::name, Standing::place, Standing::score, Standing::won, Standing::left)
        .containsExactly(
            tuple("client 4", 1, 100L, true, false),
            tuple("client 1", 2, 7L, false, false),
            tuple("client 2", 2, 7L, false, false),
            tuple("client 3", 4, 0L, false, false),
            tuple("client 0", 5, 0L, false, true));
    table.world.finish();
  }

  @Test
  void aRematchInTheTickOfTheWinIsAnotherMatchAndClosingEndsIt() {
    Guest guest = table.join();
    guest.sim.stallMillis(200);
    guest.send(new Add(100));
    guest.send(new Win());
    guest.submit(GameClient::rematch);
    table.run(1_000);
    table.world.finish();

    assertThat(results(table))
        .extracting(MatchResult::ending)
        .containsExactly(Ending.FINISHED, Ending.CLOSED);
    assertThat(results(table).stream().map(MatchResult::id))
        .doesNotHaveDuplicates()
        .containsExactlyElementsOf(notes(table, Note.Began.class).map(Note.Began::match).toList());
  }

  @Test
  void aMatchThatEveryoneLeftIsAbandoned() {
    table.join().sim.drive(GameClient::close);
    table.run(61_000);
    assertThat(results(table)).extracting(MatchResult::ending).containsExactly(Ending.ABANDONED);
  }

  @Test
  void aMatchWhoseResultIsOutDoesNotRunAgainIfTheStoreNeverClosedItsRoom() {
    table.join();
    table.world.stop(new Closed(CloseReason.ROOM_CLOSED, "Time."));
    table.run(100);
    int tick = table.server().tick();
    table.world.node = new SimNode<>(table.world, false);
    table.run(1_000);
    assertThat(table.world.node.stoppedBecause.reason()).isEqualTo(CloseReason.ROOM_CLOSED);
    assertThat(table.server().tick()).isEqualTo(tick);
    assertThat(results(table)).hasSize(1);
  }

  @Test
  void theRefereePublishesOnlyFromCallbacksThatSucceed() {
    var referee =
        new Referee<Tally, Secrets>() {
          @Override
          public void onRequest(
              RefereeContext<Tally, Secrets> room, PlayerId sender, Request asked) {
            room.publish("guess", ((Guess) asked).word());
            InvalidEvent.require(!asked.equals(new Guess("no")), "No.");
          }
        };
    var refereed =
        new Table(scored.withReferee(Tally_SecretsCodec.INSTANCE, referee), new RoomSettings());
    Guest guest = refereed.join();
    Stream.of("one", "no", "two").forEach(word -> guest.submit(it -> it.request(new Guess(word))));
    refereed.run(500);
    assertThat(notes(refereed, Note.Letter.class).map(Note.Letter::text))
        .containsExactly("one", "two");
    assertThat(notes(refereed, Note.Letter.class).map(Note.Letter::id)).doesNotHaveDuplicates();
  }

  @Test
  void aRoomThatWasOutOfMemoryCountsThatTimeUpToItsFirstDeadline() {
    Tally.Rules sleepy =
        new Tally.Rules() {
          @Override
          public void update(Tally tally) {
            tally.sleep();
          }
        };
    var daily =
        new Table(
            HostedGame.of(Tally.game(sleepy).build()).withGrace(Duration.ofDays(3)),
            new RoomSettings());
    Guest guest = daily.join();
    assertThat(daily.world.node.room.restNanos()).isZero();
    guest.sim.cut(0, 0);
    guest.sim.stallMillis(1e9);
    daily.run(20_000);
    assertThat(Duration.ofNanos(daily.world.node.room.restNanos()).toHours()).isEqualTo(71);

    RoomDriver<Tally, Tally.Move> room = daily.world.node.room;
    for (int hours : new int[] {48, 23}) {
      room = wake(daily, room, Duration.ofHours(hours));
      assertThat(room.state().players()).hasSize(1);
    }
    assertThat(wake(daily, room, Duration.ofHours(2)).state().players()).isEmpty();
  }

  private static RoomDriver<Tally, Tally.Move> wake(
      Table table, RoomDriver<Tally, Tally.Move> room, Duration slept) {
    long[] now = {0};
    var host =
        new RoomHost() {
          @Override
          public long nowNanos() {
            return now[0];
          }

          @Override
          public Random random() {
            return new Random(1);
          }

          @Override
          public void write(RoomWrite write) {}

          @Override
          public void execute(Runnable task) {}

          @Override
          public void stopped(Closed why, Throwable cause) {}

          @Override
          public void problem(String what, Throwable cause) {}
        };
    var woken =
        RoomDriver.wake(table.world.hosted, table.world.settings, room.image(), 0, host, slept);
    now[0] = 100_000_000;
    woken.advance();
    return woken;
  }

  private static List<MatchResult> results(Table table) {
    return notes(table, Note.Ended.class).map(ended -> Results.read(ended.result())).toList();
  }

  private static <N> Stream<N> notes(Table table, Class<N> type) {
    return table.world.store.log.stream()
        .flatMap(write -> write.notes().stream())
        .filter(type::isInstance)
        .map(type::cast);
  }
}
