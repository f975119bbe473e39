package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Bonus;
import dev.tactus.lobby.fixture.TallyEngine.Move;
import dev.tactus.lobby.fixture.TallyEngine.Options;
import dev.tactus.lobby.fixture.TallyEngine_BonusCodec;
import dev.tactus.lobby.fixture.TallyEngine_OptionsCodec;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A state of half a megabyte, whose encoding lasts for as long as a test holds it up. */
class LargeStateTest {
  private static final JoinOptions IN_HALL = JoinOptions.defaults().withRoom("hall");

  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();

  private final Game<Tally, Move> large =
      Game.builder("large", gatedCodec(), TALLY.inputCodec())
          .engine(TALLY.engine())
          .serverEvents(TallyEngine_BonusCodec.INSTANCE)
          .options(TallyEngine_OptionsCodec.INSTANCE, new Options(100_000, false))
          .players(1, 4)
          .build();

  private volatile CompletableFuture<Void> gate = CompletableFuture.completedFuture(null);
  private TestNode node;
  private List<TestPlayer> neighbours;

  @BeforeEach
  void putANeighbourOnEachLoop() {
    node = network.start(it -> it.game(TALLY).game(large));
    neighbours = List.of(network.join("left").seated(), network.join("right").seated());
  }

  @AfterEach
  void openTheGate() {
    gate.complete(null);
  }

  @Test
  void otherRoomsPlayOnWhileItIsCreated() {
    TestPlayer creator = joinUpToTheGate();
    assertThatTheNeighboursPlay();

    gate.complete(null);
    assertThat(creator.sees(it -> true).ballast).hasSize(100_000);
  }

  @Test
  void otherRoomsPlayOnWhileItIsJoinedAndItLosesNothingThatComesMeanwhile() {
    TestPlayer first = network.join(large, IN_HALL).seated();
    TestPlayer second = joinUpToTheGate();
    first.send(new Add(7));
    TestPlayer third = network.join(large, IN_HALL);
    eventually().until(() -> node.gauge("tactus.clients") == 5);
    assertThatTheNeighboursPlay();

    gate.complete(null);
    for (TestPlayer player : List.of(first, second, third)) {
      player.seesNumbers(7);
      assertThat(player.sees(it -> it.players().size() == 3).player(player.status().player()))
          .isNotNull();
    }
  }

  @Test
  void closingItDuringAJoinStillSealsWhatWasIssued() {
    TestPlayer first = network.join(large, IN_HALL).seated();
    TestPlayer second = joinUpToTheGate();
    RoomHandle hall = node.lobby.room("large", "hall").orElseThrow();
    CompletableFuture<Void> issued = hall.issue(new Bonus(9));
    CompletableFuture<Void> closed = hall.close("Time.");
    assertThatTheNeighboursPlay();

    gate.complete(null);
    closed.join();
    issued.join();
    first.seesNumbers(9);
    assertThat(second.closed().closeReason()).isEqualTo(CloseReason.ROOM_CLOSED);
  }

  @Test
  void anEncodingThatThrowsUnloadsOnlyItsRoom() {
    TestPlayer first = network.join(large, IN_HALL).seated();
    joinUpToTheGate();

    gate.completeExceptionally(new IllegalStateException("unwritable"));
    eventually().until(() -> !first.status().connected());
    assertThatTheNeighboursPlay();
    assertThat(first.status().closeReason()).isNull();
  }

  private TestPlayer joinUpToTheGate() {
    gate = new CompletableFuture<>();
    TestPlayer joiner = network.join(large, IN_HALL);
    eventually().until(() -> gate.getNumberOfDependents() > 0);
    return joiner;
  }

  private void assertThatTheNeighboursPlay() {
    neighbours.forEach(neighbour -> neighbour.send(new Add(1)));
    neighbours.forEach(neighbour -> neighbour.seesNumbers(1));
  }

  @SuppressWarnings("unchecked")
  private StateCodec<Tally> gatedCodec() {
    return (StateCodec<Tally>)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {StateCodec.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("toBytes")) {
                gate.join();
              }
              return method.invoke(TALLY.stateCodec(), arguments);
            });
  }
}
