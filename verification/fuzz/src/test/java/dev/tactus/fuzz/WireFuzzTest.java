package dev.tactus.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.DatagramCopies;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class WireFuzzTest {
  private static final List<Consumer<byte[]>> DECODERS =
      List.of(ClientMessage::read, WireFuzzTest::fromServer, Sitting::new, WireFuzzTest::datagram);

  static Stream<byte[]> seeds() {
    byte[] script = Sitting.honestScript();
    return Stream.of(
            Sitting.honestMessages().stream().map(message -> Fuzzing.input(0, message.toBytes())),
            new Sitting(script).bench.sent.stream().map(reply -> Fuzzing.input(1, reply)),
            Stream.of(Fuzzing.input(2, script), Fuzzing.input(3, busyEnd().poll(0))))
        .flatMap(inputs -> inputs);
  }

  private static DatagramCopies busyEnd() {
    DatagramCopies end = DatagramCopies.atServer();
    end.open(0);
    Sitting.honestMessages().forEach(message -> end.sent(message.toBytes(), 0));
    return end;
  }

  private static void datagram(byte[] datagram) {
    DatagramCopies end = busyEnd();
    end.receive(datagram, 0);
    assertThat(end.receive(datagram, 1)).as("messages taken twice").isEmpty();
    end.poll(1_000);
  }

  private static void fromServer(byte[] message) {
    if (!FrameCodec.isFrame(message)) {
      ServerMessage.read(message);
      return;
    }
    var frames = new FrameCodec<>(Specimen.GAME);
    var in = new ByteReader(message);
    for (int tick = 0; in.remaining() > 0; ) {
      tick = frames.read(in, tick).tick();
    }
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "10m")
  void aMessageIsReadOrRefusedAndHarmsNoRoom(byte[] input) {
    Fuzzing.run(DECODERS, MalformedData.class, input);
  }
}
