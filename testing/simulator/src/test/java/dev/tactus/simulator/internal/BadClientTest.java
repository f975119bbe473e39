package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Messages that the real client never sends. */
class BadClientTest {
  private static final byte[] ADD_ONE = Tally_MoveCodec.INSTANCE.toBytes(new Add(1));

  private final Table table = new Table();
  private final Guest honest = table.join();

  static Stream<byte[]> malformed() {
    byte[] input = new Submit(1, Submit.Kind.INPUT, 0, ADD_ONE).toBytes();
    return Stream.of(
        new byte[0],
        new byte[] {99},
        Arrays.copyOf(input, input.length - 1),
        Arrays.copyOf(input, input.length + 1),
        new Submit(0, Submit.Kind.INPUT, 0, ADD_ONE).toBytes(),
        new Submit(1, Submit.Kind.INPUT, 0, new byte[] {9}).toBytes(),
        new Submit(1, Submit.Kind.INPUT, 0, new byte[Protocol.MAX_SUBMISSION_BYTES + 1]).toBytes(),
        new ServerMessage.Resumed().toBytes(),
        // A frame: an input in player 0's name, and then the event that player 0 left.
        new byte[] {2, 16, ADD_ONE[0], ADD_ONE[1], 3, 0});
  }

  @ParameterizedTest
  @MethodSource("malformed")
  void aMalformedMessageCostsOnlyItsSendersConnection(byte[] message) {
    Guest bad = table.join();
    bad.sim.send(message);
    table.run(500);

    assertThat(bad.status().closeReason()).isEqualTo(CloseReason.MALFORMED);
    assertThat(honest.shown().presence).containsExactly("joined 0", "joined 1", "away 1");
    assertThat(table.world.finish().inputs).isEmpty();
  }

  @Test
  void anInputThatTheServerLostCostsOnlyAReconnection() {
    honest.sim.send(new Submit(2, Submit.Kind.INPUT, 0, ADD_ONE).toBytes());
    honest.send(new Add(5));
    table.run(2_000);

    assertThat(honest.sim.connections).isEqualTo(2);
    assertThat(table.world.finish().inputs.get(honest.id())).containsExactly(new Add(5));
  }

  @Test
  void aSpectatorCannotSendInputs() {
    Guest spectator = table.join(table.world.newcomer().asSpectator(), Conditions.NEARBY);
    spectator.send(new Add(1));
    assertThat(spectator.reasons()).containsExactly("Spectators only watch.");

    spectator.sim.send(new Submit(1, Submit.Kind.INPUT, 0, ADD_ONE).toBytes());
    table.run(500);
    assertThat(spectator.status().closeReason()).isEqualTo(CloseReason.MALFORMED);
    assertThat(table.world.finish().inputs).isEmpty();
  }

  @Test
  void anInputForTheFarFutureIsRefused() {
    Guest bad = table.join();
    List<String> received = new ArrayList<>();
    bad.sim.tap = bytes -> received.add(new String(bytes, StandardCharsets.US_ASCII));
    bad.sim.send(new Submit(1, Submit.Kind.INPUT, 1_000_000, ADD_ONE).toBytes());
    table.run(500);

    assertThat(received).anyMatch(text -> text.contains("too far in the future"));
    assertThat(table.world.finish().inputs).isEmpty();
  }

  @Test
  void aFloodOfInputsWaitsItsTurnAndTheExcessIsReported() {
    Guest eager = table.join();
    for (int sent = 0; sent < 2_000; sent++) {
      eager.send(new Add(1));
    }
    table.run(1_000);

    assertThat(eager.refusals).hasSize(2_000 - Protocol.MAX_PENDING);
    assertThat(table.server().scores.get(eager.id())).isBetween(340, 365);
    assertThat(table.world.finish().inputs.get(eager.id())).hasSize(Protocol.MAX_PENDING);
  }

  @Test
  void aFloodOfPingsEndsTheConnection() {
    Guest bad = table.join();
    for (int sent = 0; sent < 300; sent++) {
      bad.sim.send(new ClientMessage.Ping(0, 0, 0).toBytes());
    }
    table.run(500);

    assertThat(bad.status().closeReason()).isEqualTo(CloseReason.LIMIT);
  }

  @Test
  void falseDesyncReportsGetFewSnapshotsAndFewerInspections() {
    Guest liar = table.join();
    for (int sent = 0; sent < 200; sent++) {
      liar.sim.send(new ClientMessage.Desync(0, table.server().tick(), 3).toBytes());
      liar.sim.send(new ClientMessage.Evidence(new byte[] {1, 2, 3}).toBytes());
      table.run(50);
    }

    assertThat(table.world.desyncs).hasSizeBetween(1, 7);
    assertThat(table.world.desyncs)
        .filteredOn(report -> report.note().contains("cannot be compared"))
        .hasSizeBetween(1, 2);
  }
}
