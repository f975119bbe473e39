package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.DUEL;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage.Hello;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.lobby.fixture.FaultyDisk;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Options;
import dev.tactus.lobby.fixture.TestConfig;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Matchmaking;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Whose a seat is, and who may have one. */
class AccountsTest {
  /** A token is an account's id, and after a space its rating. */
  private static final Authenticator BY_TOKEN =
      login -> {
        String[] parts = (login.token() + " 0").split(" ", -1);
        return completedFuture(new User(parts[0], login.name(), Double.parseDouble(parts[1])));
      };

  @RegisterExtension final Network network = new Network();

  @Test
  void anAccountHasOneSeatAndTakesItToAnotherDevice() {
    network.start(it -> it.authenticator(BY_TOKEN));
    TestPlayer phone = inDen("ada").seated();
    phone.send(new Add(1));
    phone.seesNumbers(1);

    TestPlayer laptop = inDen("ada").seated();
    assertThat(phone.closed().closeReason()).isEqualTo(CloseReason.REPLACED);
    laptop.send(new Add(2));
    laptop.seesNumbers(1, 2);
    assertThat(laptop.sees(it -> true).players())
        .extracting(Player::id)
        .containsExactly(phone.status().player());
  }

  @Test
  void theAuthorizerSeesTheRoomAndItsOptionsBeforeAnyRoomOrSeat() {
    List<Visit> visits = new CopyOnWriteArrayList<>();
    TestNode node =
        network.start(
            it ->
                it.authenticator(BY_TOKEN)
                    .authorizer(
                        visit -> {
                          visits.add(visit);
                          return completedFuture(
                              visit.user().id().equals("ada") || visit.watching());
                        }));
    assertThat(inDen("eve").closed().closeReason()).isEqualTo(CloseReason.UNAUTHORIZED);
    assertThat(node.lobby.store().list().join()).isEmpty();

    var options = new Options(3, false);
    TestPlayer ada = network.join(TALLY, as("ada").withRoom("den").withOptions(options)).seated();
    assertThat(inDen("eve").closed().closeReason()).isEqualTo(CloseReason.UNAUTHORIZED);
    assertThat(network.join(TALLY, as("eve")).closed().closeReason())
        .isEqualTo(CloseReason.UNAUTHORIZED);
    network.join(TALLY, as("eve").withRoom("den").asSpectator()).seated();

    assertThat(ada.sees(it -> true).players()).hasSize(1);
    assertThat(visits)
        .last()
        .isEqualTo(new Visit(new User("eve", "Guest"), "tally", "den", options, true));
  }

  @Test
  void aReservedSeatIsKeptWithItsTeamAcrossARestartAndALock() {
    var disk = new FaultyDisk();
    Consumer<TestConfig> settings =
        it ->
            it.authenticator(BY_TOKEN)
                .game(HostedGame.of(TALLY).withLockAtStart())
                .store(network.own(disk.open()));
    TestNode old = network.start(settings);
    RoomHandle room = old.lobby.create(NewRoom.named("tally", "den")).join();
    Stream.of("ada", "bo", "cy").forEach(user -> room.reserve(user, user.length()).join());
    inDen("dee").seated();
    assertThatThrownBy(() -> room.reserve("eve", 0).join()).hasMessageContaining("Every seat");
    old.close();

    network.start(settings);
    assertThat(inDen("eve").closed().closeReason()).isEqualTo(CloseReason.FULL);
    assertThat(inDen("ada").seated().sees(it -> it.players().size() == 2).teams)
        .containsExactly(Map.entry(new PlayerId(1), 3));
  }

  @Test
  void aClientThatRenewedItsTokenComesBackWithIt() {
    var disk = new FaultyDisk();
    TestNode old = network.start(it -> it.store(network.own(disk.open())));
    TestPlayer player = inDen("stale").seated();
    player.call(
        client -> {
          client.renewToken("fresh");
          return true;
        });
    old.close();

    network.start(
        it ->
            it.store(network.own(disk.open()))
                .authenticator(
                    login ->
                        login.token().equals("fresh")
                            ? completedFuture(User.guest(login.name()))
                            : CompletableFuture.failedFuture(Refusal.unauthorized("Expired."))));
    player.send(new Add(1));
    player.seesNumbers(1);
  }

  @Test
  void namesThatLookAlikeAreOneRoom() {
    TestNode node = network.start();
    Stream.of("caf\u00E9 1", " cafe\u0301\u00A0 1 ", "ca\u200Bf\u00E9 \uFF11")
        .forEach(name -> network.join(name).seated());
    assertThat(node.lobby.rooms().join()).extracting(RoomInfo::name).containsExactly("caf\u00E9 1");
    assertThat(network.join("\u3164\u200B").closed().detail()).isEqualTo("A room needs a name.");
  }

  @Test
  void quickMatchGivesABrowserBackItsSeatAndNotItselfAsAnOpponent() {
    TestNode node = network.start();
    Wire closedTab =
        new Wire(node)
            .say(
                new Hello(
                    "duel",
                    Fingerprint.of(DUEL),
                    Seating.quickMatch(),
                    new byte[0],
                    "Ada",
                    "the secret of a tab",
                    "the secret of a browser",
                    "",
                    false,
                    false));
    String room = closedTab.welcome().room();
    closedTab.close();
    eventually().until(() -> node.gauge("tactus.clients") == 0);

    TestPlayer reopened =
        network.join(DUEL, JoinOptions.defaults().withDevice("the secret of a browser")).seated();
    assertThat(reopened.status().room()).isEqualTo(room);
    assertThat(reopened.sees(it -> true).players()).hasSize(1);
  }

  @Test
  void matchmakingKeepsAPartyTogetherAndAFarRatingWaiting() {
    var rated = HostedGame.of(TALLY).withMatchmaking(Matchmaking.ofTeams(2, 2).withRange(100, 20));
    network.start(it -> it.authenticator(BY_TOKEN).game(rated));
    TestPlayer master = network.join(TALLY, as("master 25000"));
    TestPlayer first = network.join(TALLY, as("ada 1400").withSeating(Seating.party("friends", 2)));
    eventually().until(() -> first.status().detail().equals("Waiting for your party."));
    List<TestPlayer> others =
        List.of(network.join(TALLY, as("cy 1480")), network.join(TALLY, as("dee 1520")));
    TestPlayer second = network.join(TALLY, as("bo 1600").withSeating(Seating.party("friends", 2)));

    Map<PlayerId, Integer> teams = second.seated().sees(it -> it.teams.size() == 4).teams;
    assertThat(teams.get(first.seated().status().player()))
        .isEqualTo(teams.get(second.status().player()));
    assertThat(others)
        .allMatch(other -> other.seated().status().room().equals(first.status().room()));
    assertThat(master.status().detail()).isEqualTo("Looking for a match.");
    assertThat(
            network.join(TALLY, as("eve").withSeating(Seating.party("crowd", 3))).closed().detail())
        .contains("from 1 to 2");
  }

  @Test
  void aMatchmadeTeamTakesNoLocalPlayer() {
    var sofa = TallyEngine.rules("sofa").players(2, 4).localPlayers(2).build();
    network.start(it -> it.game(HostedGame.of(sofa).withMatchmaking(Matchmaking.ofTeams(2, 1))));
    TestPlayer matched = network.join(sofa, JoinOptions.defaults());
    network.join(sofa, JoinOptions.defaults());
    TestPlayer friendly = network.join(sofa, JoinOptions.defaults().withRoom("den"));

    for (TestPlayer player : List.of(matched, friendly)) {
      player.seated().call(Client::addLocalPlayer);
      player.settled();
    }

    assertThat(friendly.sees(it -> it.players().size() > 1).players()).hasSize(2);
    matched.send(new Add(1));
    assertThat(matched.sees(it -> !it.numbers.isEmpty()).players()).hasSize(2);
  }

  @Test
  void theManualsSettingsWorkTogether() {
    var invited = Set.of("ada");
    HostedGame<Tally, TallyEngine.Move> hosted = manualsGame();
    network.start(
        config -> {
          config.authenticator(BY_TOKEN).game(hosted);
          config.authorizer(
              visit -> completedFuture(visit.watching() || invited.contains(visit.user().id())));
        });
    assertThat(inDen("ada").seated().status().hasChat()).isTrue();
    assertThat(inDen("eve").closed().closeReason()).isEqualTo(CloseReason.UNAUTHORIZED);
  }

  private static HostedGame<Tally, TallyEngine.Move> manualsGame() {
    return HostedGame.of(TALLY)
        .withBots(() -> (tally, me, controls) -> controls.send(new Add(1)))
        .withGrace(Duration.ofMinutes(10))
        .withStandIns()
        .withLockAtStart()
        .withChat((room, user, line) -> line.text().replace("darn", "****"));
  }

  private TestPlayer inDen(String token) {
    return network.join(TALLY, as(token).withRoom("den"));
  }

  private static JoinOptions as(String token) {
    return JoinOptions.defaults().withToken(token);
  }
}
