package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.processor.sample.World;
import dev.tactus.processor.sample.WorldCodec;
import dev.tactus.processor.sample.Worlds;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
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
}
