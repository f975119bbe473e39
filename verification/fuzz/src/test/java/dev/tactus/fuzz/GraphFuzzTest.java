package dev.tactus.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.Schema;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.spi.Header;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

class GraphFuzzTest {
  private static final StateCodec<Tangle> CODEC = StateCodec.of(Tangle.class);
  private static final Schema SCHEMA = CODEC.schema();
  private static final Schema OLDER = new Schema(SCHEMA.text().replace(" rank:", " level:"));
  private static final byte[] SAMPLE = CODEC.toBytes(Tangle.sample());
  private static final List<Consumer<byte[]>> DECODERS =
      List.of(
          bytes -> survives(CODEC, bytes),
          bytes -> survives(SpecimenCodec.INSTANCE, bytes),
          bytes -> SCHEMA.fromJson(SCHEMA.toJson(bytes)),
          bytes -> SCHEMA.diff(SAMPLE, bytes, 100),
          bytes -> Migration.byName().drop("Tangle.Knot", "level").read(OLDER, bytes, CODEC));

  static Stream<byte[]> seeds() {
    var specimen = new Specimen();
    Header.of(specimen).players = Collections.singletonList(null);
    return IntStream.range(0, DECODERS.size())
        .mapToObj(
            at -> Fuzzing.input(at, at == 1 ? SpecimenCodec.INSTANCE.toBytes(specimen) : SAMPLE));
  }

  /** What can be read must come through a copy and another snapshot unchanged. */
  private static <S> void survives(StateCodec<S> codec, byte[] bytes) {
    S state = codec.fromBytes(bytes);
    byte[] written = codec.toBytes(state);
    try {
      for (S other : List.of(codec.copyInto(state, null), codec.fromBytes(written))) {
        if (codec.hash(other) != codec.hash(state)) {
          throw new AssertionError("A state changed on the way: " + codec.diff(state, other, 3));
        }
      }
    } catch (MalformedData refused) {
      throw new AssertionError("What was written cannot be read", refused);
    }
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "10m")
  void aGraphIsReadWholeOrRefused(byte[] input) {
    Fuzzing.run(DECODERS, MalformedData.class, input);
  }

  @Test
  void everyChangeOfOneByteIsReadWholeOrRefused() {
    var random = new Random(1);
    for (byte[] seed : seeds().toList()) {
      for (int at = 1; at < seed.length; at++) {
        for (int value : new int[] {0, seed[at] + 1, seed[at] + 2, random.nextInt(40)}) {
          byte[] changed = seed.clone();
          changed[at] = (byte) value;
          Fuzzing.run(DECODERS, MalformedData.class, changed);
        }
      }
    }
  }

  @Test
  @SuppressWarnings("unchecked")
  void aKeyWhoseHashWouldTakeForEverIsRefused() {
    var tangle = new Tangle();
    List<Object> key = new ArrayList<>();
    tangle.routes.add((List<Integer>) (List<?>) key);
    for (int depth = 0; depth < 60; depth++) {
      List<Object> inner = new ArrayList<>();
      key.add(inner);
      key.add(inner);
      key = inner;
    }
    byte[] bytes = CODEC.toBytes(tangle);

    assertThat(bytes.length).isLessThan(500);
    assertThatThrownBy(() -> CODEC.fromBytes(bytes)).isInstanceOf(MalformedData.class);
  }
}
