package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import dev.tactus.store.spi.NodeStore;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HandshakeTest {
  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();

  @Test
  void twoPlayersWhoNameOneRoomSeeEachOthersInputs() {
    network.start();
    TestPlayer first = network.join("den").seated();
    first.send(new Add(1));
    first.seesNumbers(1);
    TestPlayer second = network.join("den").seated();
    second.send(new Add(2));
    first.seesNumbers(1, 2);
    second.seesNumbers(1, 2);
  }

  @Test
  void otherRulesOrAnotherProtocolAreToldToReloadAndMakeNoRoom() {
    TestNode node = network.start();
    Closed stale = refusalOf(node, hello -> hello.fingerprint++);
    assertThat(stale.reason()).isEqualTo(CloseReason.STALE_RULES);
    assertThat(stale.detail()).contains("Reload");
    assertThat(new Wire(node).say(new ClientMessage.OtherVersion()).farewell()).isEqualTo(stale);
    assertThat(node.lobby.localRooms()).isEmpty();
  }

  @Test
  void eachFaultOfAHelloIsNamed() {
    TestNode node = network.start();
    assertThat(refusalOf(node, hello -> hello.game = "chess").detail()).contains("tally, duel");
    assertThat(refusalOf(node, hello -> hello.name = "x".repeat(65)).detail()).contains("64");
    assertThat(refusalOf(node, hello -> hello.name = "a\nb").detail()).contains("control");
    assertThat(refusalOf(node, hello -> hello.secret = "short").detail()).contains("secret");
    assertThat(refusalOf(node, hello -> hello.options = new byte[5000]).detail()).contains("4096");
    assertThat(refusalOf(node, hello -> hello.options = new byte[] {1}).detail())
        .contains("options");
    assertThat(refusalOf(node, hello -> hello.seating = Seating.joinOrCreate(" ")).detail())
        .contains("needs a name");
    assertThat(refusalOf(node, hello -> hello.seating = Seating.join("\ud83d")).detail())
        .contains("half of an emoji");
    assertThat(node.lobby.localRooms()).isEmpty();
  }

  @Test
  void aHelloThatIsCutAnywhereCostsOnlyItsConnection() {
    TestNode node = network.start();
    byte[] whole = Hellos.to("den").toBytes();
    for (int length = 0; length < whole.length; length++) {
      assertThat(new Wire(node).say(Arrays.copyOf(whole, length)).farewell().reason())
          .isEqualTo(CloseReason.MALFORMED);
    }
    assertThat(new Wire(node).say(new ClientMessage.Leave()).farewell().detail()).contains("hello");
    assertThat(node.gauge("tactus.connections")).isZero();
    assertThat(log.text()).doesNotContain("ERROR");
  }

  @Test
  void namesInAnyScriptOrWithMarkupStayAsTyped() {
    TestNode node = network.start();
    String name = "<b>Ω</b> \"日本\" 👩‍👩‍👧";
    TestPlayer player = network.join(TALLY, JoinOptions.defaults().withRoom(name).withName(name));
    assertThat(player.sees(it -> true).players().get(0).name()).isEqualTo(name);
    assertThat(node.lobby.rooms().join()).extracting(RoomInfo::name).containsExactly(name);
  }

  @Test
  void aSilentConnectionIsClosedInTime() {
    TestNode node = network.start(it -> it.limits().handshake(Duration.ofMillis(50)));
    assertThat(new Wire(node).farewell().detail()).contains("50 ms");
    assertThat(node.gauge("tactus.connections")).isZero();
  }

  @Test
  void aWrongSecretChangesNothingAndTheRightOneResumes() {
    TestNode node = network.start();
    var hello = new Hellos(TALLY, Seating.joinOrCreate("den"));
    Wire owner = new Wire(node).say(hello.build());
    int seat = owner.welcome().player();
    assertThat(refusalOf(node, thief -> thief.resuming = true).reason())
        .isEqualTo(CloseReason.SEAT_EXPIRED);
    assertThat(owner.received()).noneMatch(Closed.class::isInstance);

    hello.resuming = true;
    assertThat(new Wire(node).say(hello.build()).welcome().player()).isEqualTo(seat);
    assertThat(owner.farewell().reason()).isEqualTo(CloseReason.REPLACED);
  }

  @Test
  void aSecretReachesNeitherTheStoreNorTheLog() {
    TestNode node = network.start();
    var hello = new Hellos(TALLY, Seating.joinOrCreate("den"));
    hello.secret = "MARKER-0123456789abcdef";
    hello.token = "MARKER-token";
    hello.name = "Visible";
    new Wire(node).say(hello.build()).welcome();

    NodeStore store = node.lobby.store();
    var stored = new StringBuilder(store.list().join().toString());
    store
        .archive()
        .read(store.list().join().get(0).id())
        .orElseThrow()
        .writes()
        .forEach(write -> stored.append(new String(write.bytes(), ISO_8859_1)));
    assertThat(stored + log.text()).contains("Visible").doesNotContain("MARKER");
  }

  @Test
  void whatFollowsAHelloAtOnceIsDeliveredInOrder() {
    TestNode node = network.start();
    Wire wire =
        new Wire(node)
            .say(Hellos.to("den"))
            .say(new ClientMessage.Ping(0, 0, 0))
            .say(new ClientMessage.Leave());
    assertThat(wire.farewell().reason()).isEqualTo(CloseReason.LEFT);
    assertThat(wire.received()).anyMatch(ServerMessage.Pong.class::isInstance);
    eventually().until(() -> node.gauge("tactus.clients") == 0);
  }

  private static Closed refusalOf(TestNode node, Consumer<Hellos> change) {
    var hello = new Hellos(TALLY, Seating.joinOrCreate("den"));
    change.accept(hello);
    return new Wire(node).say(hello.build()).farewell();
  }
}
