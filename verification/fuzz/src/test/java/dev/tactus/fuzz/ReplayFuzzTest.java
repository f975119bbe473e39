package dev.tactus.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.replay.spi.OpenEnvelope;
import dev.tactus.store.spi.ReplayExport;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayFuzzTest {
  /** A few bytes can honestly say that two years went by, and playing those is no hang. */
  private static final int MAX_TICKS = 2000;

  /**
   * Changed bytes rarely pass the checksum, so most inputs are the content, and get a sound one.
   */
  private static final List<Consumer<byte[]>> DECODERS =
      List.of(
          Replay::read,
          content -> walk(open(content).toJson(Specimen.GAME)),
          content -> play(open(content), replay -> replay.verify(Specimen.GAME)),
          content -> play(open(content), ReplayFuzzTest::seek));

  static Stream<byte[]> seeds() {
    byte[] file = ReplayExport.of(new Sitting(Sitting.honestScript()).bench.log());
    byte[] content = OpenEnvelope.unwrap(file);
    return Stream.of(
        Fuzzing.input(0, file),
        Fuzzing.input(1, content),
        Fuzzing.input(2, content),
        Fuzzing.input(3, content));
  }

  private static Replay open(byte[] content) {
    return Replay.read(OpenEnvelope.wrap(content));
  }

  private static void play(Replay replay, Consumer<Replay> player) {
    if (replay.parts().stream().allMatch(part -> part.lastTick() - part.firstTick() <= MAX_TICKS)) {
      player.accept(replay);
    }
  }

  private static void seek(Replay replay) {
    for (Replay.Part part : replay.parts()) {
      var player = new ReplayPlayer<>(Specimen.GAME, replay, part);
      player.seek(part.lastTick());
      player.seek(part.firstTick() + 3);
    }
  }

  /** The lists decode their items as they are read. */
  private static void walk(Object node) {
    if (node instanceof Map<?, ?> map) {
      map.values().forEach(ReplayFuzzTest::walk);
    } else if (node instanceof Iterable<?> items) {
      items.forEach(ReplayFuzzTest::walk);
    }
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "10m")
  void aReplayIsPlayedOrRefused(byte[] input) {
    Fuzzing.run(DECODERS, ReplayException.class, input);
  }
}
