package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.Difference;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.Schema;
import dev.tactus.processor.sample.Order;
import dev.tactus.processor.sample.OrderCodec;
import dev.tactus.processor.sample.World;
import dev.tactus.processor.sample.WorldCodec;
import dev.tactus.processor.sample.Worlds;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
  private static final WorldCodec CODEC = WorldCodec.INSTANCE;
  private static final SchemaTest_OptionsCodec OPTIONS = SchemaTest_OptionsCodec.INSTANCE;

  @Message
  record Options(int rounds, World.Team first, Map<PlayerId, Double> handicaps) {}

  @Property(tries = 100, seed = "1")
  void aStateSurvivesItsJsonTree(@ForAll long seed) {
    byte[] bytes = CODEC.toBytes(Worlds.of(seed));

    assertThat(CODEC.schema().fromJson(CODEC.schema().toJson(bytes))).isEqualTo(bytes);
  }

  @Property(tries = 200, seed = "2")
  void aDiffFindsTheFieldsWhoseJsonDiffers(@ForAll long seed, @ForAll long otherSeed) {
    Schema schema = CODEC.schema();
    byte[] left = CODEC.toBytes(Worlds.of(seed));
    byte[] right = CODEC.toBytes(Worlds.of(otherSeed));
    var ours = (Map<?, ?>) schema.toJson(left);
    var theirs = (Map<?, ?>) schema.toJson(right);

    var named =
        schema.diff(left, right, 10_000).stream()
            .map(found -> found.path().split("\\W")[0])
            .toList();

    for (Object field : ours.keySet()) {
      // The text shows a map's order, which equals does not.
      boolean differs =
          !Objects.equals(ours.get(field), theirs.get(field))
              || !String.valueOf(ours.get(field)).equals(String.valueOf(theirs.get(field)));
      // These two can also differ in their kind of order, which JSON does not show.
      if (differs || !List.of("scores", "visited").contains(field)) {
        assertThat(named.contains(field)).as("%s", field).isEqualTo(differs);
      }
    }
  }

  @Test
  void aDiffShowsLittleOfALargeValue() {
    var chest = new World.Chest();
    chest.items.addAll(Collections.nCopies(100_000, new World.Nothing()));
    var large = new World();
    large.prize = chest;

    assertThat(CODEC.diff(new World(), large, 5))
        .singleElement()
        .extracting(Difference::right)
        .asString()
        .startsWith("{$type: \"Chest\", items: [")
        .hasSizeLessThan(70);
  }

  @Test
  void aVariantIsNamedInJson() {
    var codec = OrderCodec.INSTANCE;

    assertThat(codec.schema().toJson(codec.toBytes(new Order.Say("go", Order.Stance.HOLD))))
        .hasToString("{$type=Say, text=go, then={$type=Stance, value=HOLD}}");
  }

  @Test
  void aDiffGivesThePathAndBothValues() {
    World left = new World();
    var id = new PlayerId(3);
    left.units.put(id, new World.Unit(id));
    left.units.get(id).trail.add(new World.Cell(1, 2));
    World right = CODEC.copyInto(left, null);
    right.units.get(id).trail.addFirst(new World.Cell(1, 5));
    right.scores.put("two\nlines", 7L);
    right.camera.x = -0.0;

    assertThat(CODEC.diff(left, right, 10))
        .containsExactly(
            new Difference("camera.x", "0.0", "-0.0"),
            new Difference("units[3].trail.length", "1", "2"),
            new Difference("units[3].trail[0].y", "2", "5"),
            new Difference("scores[\"two\\u000alines\"]", "absent", "7"));
    assertThat(CODEC.diff(left, right, 2)).hasSize(2);
    assertThat(CODEC.diff(left, left, 2)).isEmpty();
  }

  @Test
  void theOrderOfAMapIsPartOfTheDiffAndTheHash() {
    World left = new World();
    World right = new World();
    List.of("a", "b").forEach(key -> left.scores.put(key, 1L));
    List.of("b", "a").forEach(key -> right.scores.put(key, 1L));

    assertThat(CODEC.diff(left, right, 5)).extracting(Difference::path).containsExactly("scores");
    assertThat(CODEC.hash(left)).isNotEqualTo(CODEC.hash(right));
  }

  @Test
  void optionsThatAreLeftOutKeepTheirDefaults() {
    byte[] defaults = OPTIONS.toBytes(new Options(3, World.Team.RED, Map.of()));
    var json = Map.of("rounds", 5.0, "handicaps", Map.of("2", 1));

    assertThat(OPTIONS.fromBytes(OPTIONS.schema().fromJson(json, defaults)))
        .isEqualTo(new Options(5, World.Team.RED, Map.of(new PlayerId(2), 1.0)));
  }

  @Test
  void wrongJsonIsRefusedByName() {
    refused("rounds", 1.5, "rounds must be a whole number from -2147483648 to 2147483647, not 1.5");
    refused("rounds", BigInteger.ONE.shiftLeft(64), "rounds must be a whole number");
    refused("rounds", "5", "not \"5\"");
    refused("first", "GREEN", "first must be one of RED, BLUE, not \"GREEN\"");
    refused("handicaps", Map.of("me", 1), "handicaps[me] must be a whole number");
    refused("round", 1, "has no field \"round\". Its fields are: rounds, first, handicaps");
    assertThatThrownBy(() -> OPTIONS.schema().fromJson(Map.of())).hasMessage("rounds is missing");
  }

  private static void refused(String field, Object value, String message) {
    byte[] defaults = OPTIONS.toBytes(new Options(3, World.Team.RED, Map.of()));
    assertThatThrownBy(() -> OPTIONS.schema().fromJson(Map.of(field, value), defaults))
        .isInstanceOf(MalformedData.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "schema 3 int",
        "schema 1 A",
        "schema 1 map<int>",
        "schema 1 list<",
        "schema 1 A\nrecord",
        "schema 1 A\nrecord A a",
        "schema 1 A\nrecord A a:A",
        "schema 1 A\nsealed A int"
      })
  void aDamagedSchemaIsRefused(String text) {
    assertThatThrownBy(() -> new Schema(text).toJson(new byte[1]))
        .isInstanceOf(MalformedData.class);
  }

  @Test
  void endlessNestingIsRefusedWithAQuarterOfTheStackToSpare() {
    var chain = new Schema("schema 1 A\nrecord A a:nullable<A>");
    byte[] endless = new byte[10_000];
    Arrays.fill(endless, (byte) 1);
    Map<String, Object> cycle = new HashMap<>();
    cycle.put("a", cycle);
    Executor onAShortStack = task -> new Thread(null, task, "short", 768 * 1024).start();

    for (Runnable walk :
        List.<Runnable>of(
            () -> chain.toJson(endless),
            () -> chain.diff(endless, endless, 1),
            () -> chain.fromJson(cycle))) {
      assertThatThrownBy(CompletableFuture.runAsync(walk, onAShortStack)::join)
          .cause()
          .isInstanceOf(MalformedData.class);
    }
  }

  @Test
  void aSchemaCannotMakeBillionsOfObjectsOutOfNothing() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(at -> "record T" + at + " a:T" + (at + 1) + " b:T" + (at + 1))
            .collect(Collectors.joining("\n", "schema 1 T0\n", "\nrecord T40"));

    assertThatThrownBy(() -> new Schema(doubling).toJson(new byte[0]))
        .hasMessageContaining("more objects");
  }
}
