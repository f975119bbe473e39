package dev.tactus.cli;

import static dev.tactus.server.fixture.Patience.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Hoard;
import dev.tactus.server.fixture.HoardEngine;
import dev.tactus.server.fixture.Peer;
import dev.tactus.server.fixture.ThreadDeaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A process of {@code serve} plays on or ends with a failure. It never hangs. */
@EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
@Timeout(300)
class ServerFailureIT {
  @TempDir Path folder;

  /** Repeated, since chance decides which threads meet the full heap. */
  @RepeatedTest(3)
  void afterAGameHasExhaustedTheHeapRoomsPlayOnOrRecover() throws IOException {
    try (var server = new HoardServer(folder, 0);
        var honest = new HonestRooms(server.address, 4);
        Peer glutton = Dialer.WEB_SOCKET.open(server.address, Map.of())) {
      glutton.send(Peer.hello(HoardEngine.GAME, "glutton", "a secret of some length", false));
      glutton.await(ServerMessage.Welcome.class);
      byte[] exhaust = HoardEngine.GAME.inputCodec().toBytes(new Hoard.Exhaust());
      glutton.send(new Submit(1, Submit.Kind.INPUT, 0, exhaust).toBytes());
      // If only the rules meet the full heap, the input is refused and even its room plays on.
      until(
          "the heap has been full",
          () -> wasRefused(glutton) || glutton.hasEnded() || !server.jvm.process().isAlive());

      int[] ticks = honest.confirmedTicks();
      until(
          "the rooms play on, or the process ends",
          () -> honest.fewestTicksSince(ticks) > 90 || !server.jvm.process().isAlive());
      boolean playsOn = server.jvm.process().isAlive();
      System.out.println(playsOn ? "It played on." : "It ended.");
      if (playsOn) {
        HonestRooms.join(server.address, "newcomer").close();
        honest.assertThatAllPlayOn();
      } else {
        assertThatItFailedAndTheRoomsRecover(server, honest);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tactus-loop", "tactus-store-writer", "tactus-store-reader"})
  void whenAThreadDiesItEndsWithAFailureAndTheRoomsRecover(String thread) throws IOException {
    assumeTrue(ThreadDeaths.POSSIBLE);
    try (var server = new HoardServer(folder, 0);
        var honest = new HonestRooms(server.address, 4)) {
      server.order("kill " + thread);
      assertThatItFailedAndTheRoomsRecover(server, honest);
      assertThat(server.jvm.output()).contains("The server has failed");
    }
  }

  @Test
  void whenARoomNeverLetsGoItEndsWithAFailureAndTheOtherRoomsRecover() throws IOException {
    try (var server = new HoardServer(folder, 0, "--limit=stuckTickMillis=2000");
        var honest = new HonestRooms(server.address, 4);
        Peer idler = Dialer.WEB_SOCKET.open(server.address, Map.of())) {
      idler.send(Peer.hello(HoardEngine.GAME, "idler", "a secret of some length", false));
      idler.await(ServerMessage.Welcome.class);
      byte[] brood = HoardEngine.GAME.inputCodec().toBytes(new Hoard.Brood());
      idler.send(new Submit(1, Submit.Kind.INPUT, 0, brood).toBytes());

      assertThat(server.jvm.awaitExit()).as(server.jvm.output()).isOne();
      try (var restarted = new HoardServer(folder, server.port())) {
        honest.assertThatAllPlayOn();
        restarted.jvm.awaitOutput("(did not return)");
      }
    }
  }

  private static boolean wasRefused(Peer peer) {
    return peer.messages().stream()
        .anyMatch(
            message ->
                message instanceof ServerMessage.Outcome outcome && !outcome.refusal().isEmpty());
  }

  private void assertThatItFailedAndTheRoomsRecover(HoardServer failed, HonestRooms honest)
      throws IOException {
    assertThat(failed.jvm.awaitExit()).as(failed.jvm.output()).isOne();
    try (var restarted = new HoardServer(folder, failed.port())) {
      honest.assertThatAllPlayOn();
      assertThat(restarted.jvm.output()).doesNotContain("ERROR");
    }
  }
}
