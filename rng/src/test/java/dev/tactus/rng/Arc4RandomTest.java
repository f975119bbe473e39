package dev.tactus.rng;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class Arc4RandomTest {
  private static JsonNode vectors(String kind) throws IOException {
    try (var json = Arc4RandomTest.class.getResourceAsStream("/arc4-vectors.json")) {
      JsonNode vectors = new ObjectMapper().readTree(json).get(kind);
      assertThat(vectors).isNotEmpty();
      return vectors;
    }
  }

  @Test
  void givesTheNumbersOfSeedrandom() throws IOException {
    for (JsonNode vector : vectors("seeded")) {
      var doubles = new Arc4Random(vector.get("seed").asText());
      vector
          .get("firstDoubles")
          .forEach(d -> assertThat(doubles.nextDouble()).isEqualTo(d.asDouble()));
      for (int drawn = vector.get("firstDoubles").size(); drawn < 9_999; drawn++) {
        doubles.nextDouble();
      }
      assertThat(doubles.nextDouble()).isEqualTo(vector.get("double10000").asDouble());
      var ints = new Arc4Random(vector.get("seed").asText());
      vector.get("firstInts").forEach(n -> assertThat(ints.nextInt()).isEqualTo(n.asInt()));
    }
  }

  @Test
  void givesTheKeystreamOfOpenSsl() throws IOException {
    for (JsonNode vector : vectors("keystreams")) {
      var cipher = new Arc4Random(HexFormat.of().parseHex(vector.get("keyHex").asText()));
      byte[] stream = new byte[4112];
      for (int at = 0; at < stream.length; at++) {
        stream[at] = (byte) cipher.nextByte();
      }
      for (var expected : vector.get("bytesAtOffset").properties()) {
        int offset = Integer.parseInt(expected.getKey());
        assertThat(HexFormat.of().formatHex(stream, offset, offset + 16))
            .isEqualTo(expected.getValue().asText());
      }
    }
  }

  @Test
  void aRangeThatDoesNotDivideTheDrawsIsStillEven() {
    // A plain remainder would put half of these draws in the first third.
    var random = new Arc4Random("even");
    long low =
        IntStream.range(0, 30_000)
            .filter(n -> random.nextInt(Integer.MIN_VALUE, 1 << 30) < -(1 << 30))
            .count();
    assertThat(low).isBetween(9_700L, 10_300L);
  }

  @Test
  void shufflesIntoEveryOrderEqually() {
    var random = new Arc4Random("orders");
    Map<List<Integer>, Integer> counts = new HashMap<>();
    for (int round = 0; round < 6_000; round++) {
      var items = new ArrayList<>(List.of(1, 2, 3));
      random.shuffle(items);
      counts.merge(items, 1, Integer::sum);
    }
    assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1_100);
  }

  @Property(seed = "1", tries = 100)
  void aSavedOrCopiedGeneratorContinuesAlike(
      @ForAll String seed, @ForAll @IntRange(max = 600) int draws) {
    var original = new Arc4Random(seed);
    IntStream.range(0, draws).forEach(n -> original.nextBoolean());
    var restored = new Arc4Random("other");
    restored.restore(original.save());
    var copy = new Arc4Random("another");
    copy.copyFrom(original);
    assertThat(restored).isEqualTo(original).hasSameHashCodeAs(copy);
    assertThat(original.nextLong()).isEqualTo(restored.nextLong()).isEqualTo(copy.nextLong());
  }

  @Test
  void refusesEmptyRangesAndImpossibleStates() {
    var random = new Arc4Random("bad");
    assertThatIllegalArgumentException().isThrownBy(() -> random.nextInt(0));
    assertThatIllegalArgumentException().isThrownBy(() -> random.nextDouble(1, Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> random.pick(List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> random.restore(new byte[258]));
  }
}
