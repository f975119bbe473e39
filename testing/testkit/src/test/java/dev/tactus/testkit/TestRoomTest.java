package dev.tactus.testkit;

import static dev.tactus.engine.InvalidEvent.require;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Game;
import dev.tactus.engine.Message;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.Result;
import dev.tactus.engine.State;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.testkit.corpus.Rules;
import dev.tactus.testkit.corpus.Yard;
import dev.tactus.testkit.corpus.Yard.Push;
import dev.tactus.testkit.corpus.YardCodec;
import dev.tactus.testkit.corpus.Yard_GustCodec;
import dev.tactus.testkit.corpus.Yard_PushCodec;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TestRoomTest {
  @Message
  record Guess(int number) implements Request {}

  @Message
  record Hint(boolean tooLow) implements PrivateMessage {}

  @State
  static final class Secret {
    int number = 7;
  }

  private static final Game<Yard, Push> GAME =
      Game.builder("yard", YardCodec.INSTANCE, Yard_PushCodec.INSTANCE)
          .serverEvents(Yard_GustCodec.INSTANCE)
          .requests(TestRoomTest_GuessCodec.INSTANCE)
          .privateMessages(TestRoomTest_HintCodec.INSTANCE)
          .players(1, 2)
          .engine(
              new Rules()
                  .onValidate((yard, event) -> require(event.input().force() > 0, "Push harder."))
                  .onHandle(
                      (yard, event) -> {
                        yard.score += event.input().force();
                        yard.emit(new Yard.Thud(yard.score));
                      })
                  .onServerEvent(
                      (yard, event) -> {
                        if (event instanceof Yard.Gust) {
                          yard.finish(Result.draw());
                        }
                      }))
          .build();

  private static final HostedGame<Yard, Push> REFEREED =
      HostedGame.of(GAME)
          .withReferee(
              TestRoomTest_SecretCodec.INSTANCE,
              new Referee<>() {
                @Override
                public void onRequest(
                    RefereeContext<Yard, Secret> room, PlayerId sender, Request request) {
                  int number = ((Guess) request).number();
                  if (number == room.secrets().number) {
                    room.issue(new Yard.Gust(number));
                  } else {
                    room.tell(sender, new Hint(number < room.secrets().number));
                  }
                }
              });

  @Test
  void anInputIsAppliedOrRefusedWithItsReason() {
    var room = TestRoom.of(GAME);
    var ann = room.join("Ann");

    assertThat(ann.send(new Push(3))).isTrue();
    assertThat(ann.send(new Push(0))).isFalse();

    assertThat(room.state().score).isEqualTo(3);
    assertThat(ann.refusals()).containsExactly("Push harder.");
    assertThat(ann.effects()).containsExactly(new Yard.Thud(3));
  }

  @Test
  void timePassesOnlyByHand() {
    var room = TestRoom.of(GAME);
    var ann = room.join("Ann");
    int start = room.state().tick();

    ann.send(new Push(1));
    assertThat(room.state().tick()).isEqualTo(start + 1);
    room.advanceTicks(5);
    room.advanceSeconds(2);
    assertThat(room.state().tick()).isEqualTo(start + 66);
    room.advanceUntil(yard -> yard.tick() == 100, 100);
    assertThatThrownBy(() -> room.advanceUntil(yard -> false, 3)).hasMessageContaining("3 ticks");
    assertThat(room.state().tick()).isEqualTo(103);
  }

  @Test
  void onlyTheAskerHearsTheReferee() {
    var room = TestRoom.of(REFEREED);
    var ann = room.join("Ann");
    var bo = room.join("Bo");
    var spectator = room.watch();

    ann.request(new Guess(3));
    bo.request(new Guess(7));

    assertThat(ann.messages()).containsExactly(new Hint(true));
    assertThat(bo.messages()).isEmpty();
    assertThat(spectator.messages()).isEmpty();
    assertThat(room.state().phase()).isEqualTo(Phase.FINISHED);
  }

  @Test
  void generatedMatchesAskTheRefereeToo() {
    Determinism.check(Matches.of(REFEREED).count(5));

    // Only a right guess ends a match early.
    assertThat(LongStream.of(0, 4, 8, 12, 16).mapToObj(Matches.of(REFEREED)::generate))
        .anyMatch(match -> match.ticks() < 300);
  }

  @Test
  void aMatchCanBeFinishedAndPlayedAgain() {
    var room = TestRoom.of(GAME);
    var ann = room.join("Ann");
    ann.send(new Push(3));

    room.issue(new Yard.Gust(1));
    assertThat(room.state().result()).isEqualTo(Result.draw());
    ann.rematch();
    room.advanceUntil(yard -> yard.phase() == Phase.RUNNING, 5);

    assertThat(room.state().score).isZero();
  }

  @Test
  void aSeatIsHeldForAMinute() {
    var room = TestRoom.of(GAME);
    var ann = room.join("Ann");
    var bo = room.join("Bo");
    assertThatThrownBy(() -> room.join("Cy")).hasMessageContaining("FULL");

    ann.disconnect();
    room.advanceSeconds(10);
    assertThat(room.state().player(ann.id()).away()).isTrue();
    ann.reconnect();
    assertThat(ann.send(new Push(1))).isTrue();
    ann.disconnect();
    room.advanceSeconds(61);
    assertThatThrownBy(ann::reconnect).hasMessageContaining("SEAT_EXPIRED");
    bo.leave();
    assertThat(room.state().players()).isEmpty();
  }

  @Test
  void whatTheRulesThrowFailsTheTest() {
    var room = TestRoom.of(new Rules().onHandle((yard, event) -> yard.held.weight++).game());
    var ann = room.join("Ann");

    assertThatThrownBy(() -> ann.send(new Push(1))).hasCauseInstanceOf(NullPointerException.class);
  }

  @Test
  void aDesyncFailsTheTestAndNamesTheField() {
    int[] calls = {0};
    var room = TestRoom.of(new Rules().onHandle((yard, event) -> yard.score = ++calls[0]).game());
    var ann = room.join("Ann");

    assertThatThrownBy(
            () -> {
              ann.send(new Push(1));
              room.advanceTicks(2);
            })
        .hasMessageContaining("Desync");
  }
}
