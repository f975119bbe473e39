package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.CROWD;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.Tally;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TallyEngine.Options;
import dev.tactus.lobby.fixture.TallyEngine_OptionsCodec;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.store.RoomStore;
import io.netty.util.NetUtil;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One address takes what it can of a small budget. No socket is opened to any address here. */
class MemoryTest {
  private static final int MIB = 1 << 20;
  private static final Caller HEAVY =
      new Caller(NetUtil.createInetAddressFromIpAddressString("127.0.0.2"), Map.of(), Map.of());

  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();

  private TestNode node;

  private void start(int mib) {
    node = network.start(it -> it.limits().memoryMib(mib));
  }

  private int heldBytes() {
    return node.gauge("tactus.memory.held.bytes");
  }

  private Wire enter(String room, int ballastInts, boolean spectator) {
    var hello = new Hellos(CROWD, Seating.joinOrCreate(room));
    hello.options = TallyEngine_OptionsCodec.INSTANCE.toBytes(new Options(ballastInts, false));
    hello.spectator = spectator;
    return new Wire(node, HEAVY).say(hello.build());
  }

  private static boolean wasRefusedMemory(Wire wire) {
    return wire.received().stream()
        .anyMatch(it -> it instanceof Closed why && why.detail().contains("no memory to spare"));
  }

  private void assertThatAnotherAddressPlays() {
    TestPlayer honest = network.join("honest").seated();
    honest.send(new Add(1));
    honest.seesNumbers(1);
    honest.leave();
  }

  private void assertThatAllComesBackOnceTheRoomsClose() {
    node.lobby.localRooms().forEach(room -> room.close("Done.").exceptionally(gone -> null).join());
    eventually().until(() -> heldBytes() == 0);
  }

  @Test
  void evidenceIsFreedWhenItsSenderGoes() {
    start(16);
    for (int room = 0; room < 12; room++) {
      Wire sender = enter("room " + room, 0, false);
      sender.welcome();
      sender.say(new ClientMessage.Desync(0, 1, Protocol.MAX_EVIDENCE_BYTES));
      IntStream.range(0, 7)
          .forEach(part -> sender.say(new ClientMessage.Evidence(new byte[Protocol.PART_BYTES])));
      eventually().until(() -> heldBytes() > 2 * MIB);
      sender.close();
      eventually().until(() -> heldBytes() < MIB);
    }
    assertThatAllComesBackOnceTheRoomsClose();
  }

  @Test
  void seatsThatQueueLongRequestsAreRefusedAtTheirAddresssShare() {
    start(4);
    List<Wire> seats = Stream.generate(() -> enter("den", 0, false)).limit(30).toList();
    seats.forEach(Wire::welcome);
    for (Wire seat : seats) {
      for (int number = 1; number <= 15; number++) {
        seat.say(new Submit(number, Submit.Kind.REQUEST, 140, new byte[16_000]));
      }
    }

    eventually().until(() -> seats.stream().filter(MemoryTest::wasRefusedMemory).count() > 20);
    assertThat(heldBytes()).isLessThan(2 * MIB + MIB / 4);
    assertThatAnotherAddressPlays();
    assertThatAllComesBackOnceTheRoomsClose();
  }

  @Test
  void spectatorsWhoNeverReadALargeStateAreDroppedAndItCanStillBeJoined() {
    start(24);
    enter("hall", 250_000, false).welcome();
    List<Wire> deaf =
        Stream.generate(() -> enter("hall", 0, true).stopReading()).limit(56).toList();

    eventually().until(() -> deaf.stream().filter(MemoryTest::wasRefusedMemory).count() > 45);
    assertThat(heldBytes()).isLessThan(16 * MIB);
    TestPlayer honest = network.join(CROWD, JoinOptions.defaults().withRoom("hall"));
    assertThat(honest.sees(it -> true).ballast).hasSize(250_000);
    assertThatAllComesBackOnceTheRoomsClose();
  }

  @Test
  void aRoomIsChargedForItsCheckpointsAndOneTooManyLeavesNothingRunning() {
    start(16);
    enter("first", 250_000, false).welcome();
    assertThat(heldBytes()).isGreaterThan(3 * 1_000_000);

    Wire second = enter("second", 250_000, false);
    assertThat(second.farewell().reason()).isEqualTo(CloseReason.LIMIT);
    assertThat(wasRefusedMemory(second)).isTrue();
    assertThat(node.lobby.store().list().join()).hasSize(1);
    assertThatAnotherAddressPlays();
    assertThatAllComesBackOnceTheRoomsClose();
  }

  private static final class Piling implements Engine<Tally, TallyEngine.Move> {
    @Override
    public void update(Tally tally) {}

    @Override
    public void handle(Tally tally, Event<TallyEngine.Move> event) {
      // Two bytes each when encoded, and twenty on the heap.
      IntStream.range(0, ((Add) event.input()).number()).forEach(at -> tally.numbers.add(200));
    }
  }

  @Test
  void aRoomThatOutgrowsItsShareIsSavedAndLoadsWhereThereIsSpace() {
    Game<Tally, TallyEngine.Move> piling = TallyEngine.rules("tally").engine(new Piling()).build();
    RoomStore store = network.own(RoomStore.inMemory());
    node = network.start(it -> it.game(piling).store(store).limits().memoryMib(4));
    TestPlayer player = network.join(piling, JoinOptions.defaults().withRoom("den")).seated();

    player.send(new Add(10_000));
    eventually().until(() -> heldBytes() > 3 * 200_000);
    player.send(new Add(40_000));
    eventually().until(() -> player.status().detail().contains("no memory to spare"));
    assertThat(player.status().closeReason()).isNull();
    assertThat(log.text()).contains("\"tally/den\" has outgrown");

    node.close();
    network.start(it -> it.game(piling).store(store).limits().memoryMib(32));
    eventually().until(() -> player.status().connected());
    player.sees(it -> it.numbers.size() >= 50_000);
  }

  @Test
  void aHelloIsPaidForWhileTheAuthenticatorHasItThoughItsClientHasGone() {
    var verdict = new CompletableFuture<User>();
    node = network.start(it -> it.authenticator(login -> verdict).limits().memoryMib(4));
    var hello = new Hellos(TALLY, Seating.joinOrCreate("den"));
    hello.token = "t".repeat(60_000);
    List<Wire> gone = new ArrayList<>();
    while (gone.size() < 40) {
      Wire wire = new Wire(node, HEAVY).say(hello.build());
      wire.close();
      gone.add(wire);
    }

    assertThat(gone).filteredOn(MemoryTest::wasRefusedMemory).hasSizeGreaterThan(20);
    verdict.complete(User.guest("Ada"));
    eventually().until(() -> heldBytes() == 0);
  }
}
