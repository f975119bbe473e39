package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.DUEL;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Finish;
import dev.tactus.lobby.fixture.TallyEngine.Options;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.room.HostedGame;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class QuickMatchTest {
  @RegisterExtension final Network network = new Network();

  @Test
  void botsKeepSomeoneCompanyInAMatchThatIsRunningAlready() {
    network.start(
        it ->
            it.game(
                HostedGame.of(TallyEngine.TALLY)
                    .withBots(() -> (tally, me, controls) -> {})
                    .withBotsAfterMillis(50, 3)));
    TestPlayer alone = network.join(TallyEngine.TALLY, JoinOptions.defaults()).seated();
    assertThat(alone.sees(it -> it.players().size() > 1).players())
        .extracting(Player::bot)
        .containsExactly(false, true, true);
  }

  @Test
  void twoHundredWhoArriveAtOnceArePairedWithNobodyLeftOver() {
    TestNode node = network.start();
    List<Wire> wires = Stream.generate(() -> seek(node)).limit(200).toList();
    assertThat(wires.stream().collect(groupingBy(it -> it.welcome().room(), counting())).values())
        .hasSize(100)
        .containsOnly(2L);
  }

  @Test
  void aRushGetsItsRoomsTogetherAndNoneTooMany() {
    var disk = new FaultyDisk();
    disk.commitMillis = 1;
    TestNode node = network.start(it -> it.store(network.own(disk.open())));
    disk.stuck = true;
    List<Wire> wires = Stream.generate(() -> seek(node)).limit(41).toList();
    disk.stuck = false;
    assertThat(wires.stream().collect(groupingBy(it -> it.welcome().room(), counting())).values())
        .hasSize(21)
        .containsOnlyOnce(1L);
    assertThat(node.lobby.localRooms()).hasSize(21);
    assertThat(disk.mostNewRoomsInACommit).hasValueGreaterThan(1);
  }

  @Test
  void onlyEqualOptionsMeetAndTheDefaultsEqualNone() {
    network.start();
    String plain = roomOf(JoinOptions.defaults());
    String sleepy = roomOf(JoinOptions.defaults().withOptions(new Options(0, true)));
    assertThat(sleepy).isNotEqualTo(plain);
    assertThat(roomOf(JoinOptions.defaults().withOptions(new Options(0, false)))).isEqualTo(plain);
    assertThat(roomOf(JoinOptions.defaults().withOptions(new Options(0, true)))).isEqualTo(sleepy);
  }

  @Test
  void aSeatThatIsGivenUpIsOfferedAgainUnlessTheMatchIsOver() {
    network.start();
    List<TestPlayer> four =
        Stream.generate(() -> network.join(TALLY, JoinOptions.defaults()).seated())
            .limit(4)
            .toList();
    String room = four.get(0).status().room();
    four.get(3).leave();
    four.get(2).leave();
    four.get(0).sees(it -> it.players().size() == 2);
    assertThat(roomOf(JoinOptions.defaults())).isEqualTo(room);

    four.get(0).send(new Finish());
    four.get(0).sees(it -> it.phase() == Phase.FINISHED);
    assertThat(roomOf(JoinOptions.defaults())).isNotEqualTo(room);
  }

  @Test
  void nobodyIsMatchedAgainstAPlayerWhoHasClosedThePage() {
    TestNode node = network.start();
    Wire gone = seek(node);
    String deserted = gone.welcome().room();
    gone.close();
    RoomHandle room = node.lobby.room("duel", deserted).orElseThrow();
    eventually().until(() -> room.status().join().seats().get(0).player().away());
    assertThat(seek(node).welcome().room()).isNotEqualTo(deserted);
  }

  @Test
  void aClientWhoseWelcomeWasLostGetsTheSameSeatAlthoughTheRoomIsFull() {
    TestNode node = network.start();
    var hello = new Hellos(DUEL, Seating.quickMatch()).build();
    var first = new Wire(node).say(hello).welcome();
    seek(node).welcome();
    assertThat(new Wire(node).say(hello).welcome()).isEqualTo(first);
  }

  @Test
  void aNameThatAPlayerTookWithOtherOptionsIsPassedOver() {
    network.start();
    String first = roomOf(JoinOptions.defaults().withOptions(new Options(1, true)));
    String second = first.replaceAll("1$", "2");
    network.join(second).seated();
    List<String> next =
        Stream.generate(() -> roomOf(JoinOptions.defaults().withOptions(new Options(1, true))))
            .limit(4)
            .toList();
    assertThat(next).containsExactly(first, first, first, first.replaceAll("1$", "3"));
  }

  @Test
  void botsFillAQuickMatchAfterTheWaitButNotANamedRoom() {
    var withBots = HostedGame.of(DUEL).withBots(() -> (tally, me, controls) -> {});
    network.start(config -> config.game(withBots.withBotsAfterMillis(100)));
    TestPlayer patient = network.join(DUEL, JoinOptions.defaults().withRoom("den")).seated();
    Tally match =
        network.join(DUEL, JoinOptions.defaults()).sees(it -> it.phase() == Phase.RUNNING);
    assertThat(match.players()).extracting(Player::bot).containsExactly(false, true);
    assertThat(patient.sees(it -> true).players()).hasSize(1);
  }

  @Test
  void aSpectatorIsShownAMatchIfThereIsOne() {
    network.start();
    assertThat(network.join(TALLY, JoinOptions.defaults().asSpectator()).closed().closeReason())
        .isEqualTo(CloseReason.NOT_FOUND);
    String room = roomOf(JoinOptions.defaults());
    assertThat(roomOf(JoinOptions.defaults().asSpectator())).isEqualTo(room);
  }

  private String roomOf(JoinOptions options) {
    return network.join(TALLY, options).seated().status().room();
  }

  private static Wire seek(TestNode node) {
    return new Wire(node).say(new Hellos(DUEL, Seating.quickMatch()).build());
  }
}
