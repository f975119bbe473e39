package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine;
import dev.tactus.lobby.fixture.TestConfig;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.Wire;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LimitsTest {
  @RegisterExtension final Network network = new Network();

  @Test
  void anAddressOverItsConnectionsIsRefusedUntilOneCloses() throws Exception {
    TestNode node = network.start(it -> it.limits().connectionsPerAddress(1).connections(2));
    var first = new Wire(node, from("2001:db8::1"));
    assertThat(new Wire(node, from("2001:db8::2")).farewell())
        .isEqualTo(new Closed(CloseReason.LIMIT, "Your address is at its limit of 1 connections."));
    new Wire(node, from("2001:db8:0:1::1")).say(Hellos.to("den")).welcome();
    assertThat(new Wire(node).farewell().detail()).contains("server is at its limit of 2");

    first.close();
    eventually().until(() -> node.gauge("tactus.connections") == 1);
    new Wire(node, from("2001:db8::2")).say(Hellos.to("den")).welcome();
  }

  @Test
  void anAddressThatJoinsTooOftenIsRefusedAndOthersAreNot() throws Exception {
    TestNode node = network.start(it -> it.limits().joinsPerAddressMinute(1));
    new Wire(node).say(Hellos.to("den")).welcome();
    assertThat(new Wire(node).say(Hellos.to("den")).farewell().detail()).contains("1 joins");
    new Wire(node, from("192.0.2.1")).say(Hellos.to("den")).welcome();
    assertThat(node.meters.counter("tactus.joins.refused", "reason", "limit").count()).isOne();
  }

  @Test
  void anAddressThatCreatesTooManyRoomsCanStillJoinAndLeavesNothingInTheStore() {
    TestNode node = network.start(it -> it.limits().newRoomsPerAddressMinute(1));
    new Wire(node).say(Hellos.to("one")).welcome();
    assertThat(new Wire(node).say(Hellos.to("two")).farewell().detail()).contains("1 new rooms");
    new Wire(node).say(Hellos.to("one")).welcome();
    assertThat(node.lobby.store().history().join()).hasSize(1);
  }

  @Test
  void aFullNodeMakesNoRoomUntilOneCloses() {
    TestNode node = network.start(it -> it.limits().rooms(1));
    RoomHandle only = node.lobby.create(NewRoom.named("tally", "one")).join();
    assertThat(new Wire(node).say(Hellos.to("two")).farewell())
        .isEqualTo(new Closed(CloseReason.LIMIT, "The server is at its limit of 1 rooms."));
    only.close("Done.").join();
    eventually().until(() -> node.lobby.localRooms().isEmpty());
    new Wire(node).say(Hellos.to("two")).welcome();
  }

  @Test
  void aWrongSettingIsNamed() {
    var config = new TestConfig().game(TallyEngine.TALLY);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> config.limits().rooms(0))
        .withMessageContaining("rooms");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> config.advertise("node1:8080"))
        .withMessageContaining("http://host:port");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> config.game(TallyEngine.TALLY))
        .withMessageContaining("tally");
  }

  private static Caller from(String literal) throws UnknownHostException {
    return new Caller(InetAddress.getByName(literal), Map.of(), Map.of());
  }
}
