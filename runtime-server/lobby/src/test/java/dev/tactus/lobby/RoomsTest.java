package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.DUEL;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.throwable;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine.Bonus;
import dev.tactus.lobby.fixture.TallyEngine.Options;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RoomsTest {
  @RegisterExtension final Network network = new Network();
  private final TestNode node = network.start();
  private final Lobby lobby = node.lobby;

  @Test
  void theListingShowsEachGamesRoomsWithTheirTypedOptions() {
    var options = new Options(3, true);
    JoinOptions joining = JoinOptions.defaults().withRoom("den").withOptions(options);
    network.join(TALLY, joining).seated();
    network.join(TALLY, JoinOptions.defaults().withRoom("den").asSpectator()).seated();
    network.join(DUEL, JoinOptions.defaults().withRoom("den")).seated();
    assertThat(lobby.rooms().join())
        .containsExactly(
            new RoomInfo("duel", "den", true, Phase.WAITING, 1, 2, 0, true, new Options(0, false)),
            new RoomInfo("tally", "den", true, Phase.RUNNING, 1, 4, 1, true, options));
  }

  @Test
  void optionsThatTheGameRefusesGiveItsReasonAndLeaveTheNameFree() {
    var bad = JoinOptions.defaults().withRoom("den").withOptions(new Options(-1, false));
    assertThat(network.join(TALLY, bad).closed().detail()).isEqualTo("Ballast cannot be negative.");
    network.join("den").seated();
  }

  @Test
  void aPrivateRoomIsUnlistedAndEnteredByItsCode() {
    ClientStatus host = join(Seating.createPrivate()).seated().status();
    assertThat(host.privateRoom()).isTrue();
    assertThat(host.room()).matches("invite-[0-9a-z]{16}");
    assertThat(network.join(host.room()).sees(it -> true).players()).hasSize(2);
    assertThat(lobby.rooms().join()).isEmpty();
    assertThat(join(Seating.quickMatch()).seated().status().room()).isNotEqualTo(host.room());
  }

  @Test
  void theLinkOfAClosedPrivateRoomOpensNoPublicOne() {
    RoomHandle room = lobby.create(NewRoom.withCode("tally")).join();
    room.close("Over.").join();
    eventually().until(() -> lobby.localRooms().isEmpty());
    assertThat(network.join(room.info().name()).closed().closeReason())
        .isEqualTo(CloseReason.NOT_FOUND);
  }

  @Test
  void joinNeedsTheRoomAndCreateNeedsItsName() {
    assertThat(join(Seating.join("den")).closed().closeReason()).isEqualTo(CloseReason.NOT_FOUND);
    var creator = new Hellos(TALLY, Seating.create("den")).build();
    int seat = new Wire(node).say(creator).welcome().player();
    assertThat(join(Seating.create("den")).closed().detail()).contains("exists");
    assertThat(new Wire(node).say(creator).welcome().player()).as("a retry").isEqualTo(seat);
    assertThat(join(Seating.create("")).seated().status().room()).startsWith("room-");
  }

  @Test
  void theServersOwnCodeIssuesEventsKicksAndCloses() {
    RoomHandle room =
        lobby.create(NewRoom.named("tally", "final").options(new Options(2, false))).join();
    TestPlayer stays = network.join("final").seated();
    TestPlayer goes = network.join("final").seated();
    PlayerId cheat = goes.status().player();

    room.issue(new Bonus(7)).join();
    stays.seesNumbers(7);
    assertThat(((Tally) room.state().join()).ballast).hasSize(2);
    assertThat(room.status().join().seats()).hasSize(2);
    assertThat(room.status().join().tickMicros()).isNotEmpty();

    room.kick(cheat).join();
    assertThat(goes.closed().closeReason()).isEqualTo(CloseReason.KICKED);
    room.close("The tournament is over.").join();
    assertThat(stays.closed().detail()).isEqualTo("The tournament is over.");
    assertRefused(room.state(), Refusal.Kind.NOT_FOUND);
  }

  @Test
  void aWrongCallFailsItsCallerAndNotTheRoom() {
    RoomHandle room = lobby.create(NewRoom.named("tally", "den")).join();
    assertRefused(lobby.create(NewRoom.named("tally", "den")), Refusal.Kind.EXISTS);
    assertRefused(lobby.create(NewRoom.named("chess", "den")), Refusal.Kind.NOT_FOUND);
    assertRefused(lobby.create(NewRoom.withCode("tally").options("big")), Refusal.Kind.INVALID);
    assertRefused(room.kick(new PlayerId(9)), Refusal.Kind.NOT_FOUND);
    assertRefused(room.issue(new RoomEvent.Left(new PlayerId(0))), Refusal.Kind.INVALID);
    record Undeclared() implements ServerEvent {}
    assertThatThrownBy(() -> room.issue(new Undeclared()).join())
        .hasMessageContaining("Undeclared");
    network.join("den").seated();
    assertThat(room.info().players()).isOne();
  }

  private TestPlayer join(Seating seating) {
    return network.join(TALLY, JoinOptions.defaults().withSeating(seating));
  }

  private static void assertRefused(CompletableFuture<?> call, Refusal.Kind kind) {
    assertThatThrownBy(call::join)
        .cause()
        .asInstanceOf(throwable(Refusal.class))
        .returns(kind, Refusal::kind);
  }
}
