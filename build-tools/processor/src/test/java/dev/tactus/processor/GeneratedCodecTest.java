package dev.tactus.processor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.processor.sample.World;
import dev.tactus.processor.sample.WorldCodec;
import dev.tactus.processor.sample.Worlds;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GeneratedCodecTest {
  private static final WorldCodec CODEC = WorldCodec.INSTANCE;

  @Property(tries = 100, seed = "1")
  void aSnapshotGivesBackEveryField(@ForAll long seed) {
    World world = Worlds.of(seed);
    World restored = CODEC.fromBytes(CODEC.toBytes(world));

    assertThat(restored)
        .usingRecursiveComparison()
        .withComparatorForType(Float::compare, Float.class)
        .withComparatorForType(Double::compare, Double.class)
        .isEqualTo(world);
    assertThat(restored.scores).hasSameClassAs(world.scores);
    assertThat(restored.visited).hasSameClassAs(world.visited);
    assertThat(CODEC.toBytes(restored)).isEqualTo(CODEC.toBytes(world));
    assertThat(CODEC.hash(restored)).isEqualTo(CODEC.hash(world));
  }

  @Property(tries = 500, seed = "2")
  void aCopyIntoAnyOtherStateKeepsOrderAndSharesNothingMutable(
      @ForAll long seed, @ForAll long otherSeed) {
    World world = Worlds.of(seed);
    World other = Worlds.of(otherSeed);

    assertThat(CODEC.copyInto(world, other)).isSameAs(other);

    assertThat(CODEC.toBytes(other)).isEqualTo(CODEC.toBytes(Worlds.of(seed)));
    assertThat(CODEC.toBytes(world)).isEqualTo(CODEC.toBytes(other));
    Set<Object> mutables = Collections.newSetFromMap(new IdentityHashMap<>());
    CODEC.forEachMutable(world, (object, field) -> mutables.add(object));
    CODEC.forEachMutable(
        other, (object, field) -> assertThat(mutables.add(object)).as(field).isTrue());
  }

  @Property(tries = 60, seed = "3")
  void largeMapsAndSetsAreCopiedOverTheirPastAndReadBack(
      @ForAll long seed, @ForAll boolean sorted) {
    var random = new Random(seed);
    World world = Worlds.of(seed);
    world.scores = sorted ? new TreeMap<>() : new LinkedHashMap<>();
    world.visited = sorted ? new TreeSet<>() : new LinkedHashSet<>();
    World copy = Worlds.of(seed + 1);
    for (int round = 0; round < 5; round++) {
      for (int left = random.nextInt(200); left > 0; left--) {
        world.scores.put("key " + random.nextInt(300), random.nextLong());
        world.scores.remove("key " + random.nextInt(900));
        world.visited.add(random.nextInt(300));
        world.visited.remove(random.nextInt(900));
      }
      CODEC.copyInto(world, copy);

      assertThat(copy.scores).containsExactlyEntriesOf(world.scores);
      assertThat(copy.visited).containsExactlyElementsOf(world.visited);
      assertThat(CODEC.fromBytes(CODEC.toBytes(world)).scores)
          .containsExactlyEntriesOf(world.scores);
      copy.scores.put("predicted " + round, 0L);
      copy.visited.add(random.nextInt(600));
    }
  }

  @Example
  void sortedKeysMayArriveInAnyOrderButNotTwice() {
    World world = Worlds.of(0);
    world.scores = new TreeMap<>(Map.of("key 1", 1L, "key 3", 3L));
    String bytes = new String(CODEC.toBytes(world), ISO_8859_1);

    World reordered = CODEC.fromBytes(bytes.replace("key 1", "key 4").getBytes(ISO_8859_1));
    assertThat(reordered.scores).containsExactly(Map.entry("key 3", 3L), Map.entry("key 4", 1L));
    assertThatThrownBy(() -> CODEC.fromBytes(bytes.replace("key 1", "key 3").getBytes(ISO_8859_1)))
        .isInstanceOf(MalformedData.class)
        .hasMessage("World.scores holds the same key twice");
  }
}
