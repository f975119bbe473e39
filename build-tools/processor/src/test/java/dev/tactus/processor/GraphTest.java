package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.Difference;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.Schema;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.processor.sample.Web;
import dev.tactus.processor.sample.Web.Unit;
import dev.tactus.processor.sample.WebCodec;
import dev.tactus.processor.sample.World;
import dev.tactus.processor.sample.WorldCodec;
import dev.tactus.processor.sample.Worlds;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GraphTest {
  private static final WebCodec CODEC = WebCodec.INSTANCE;
  private static final Schema SCHEMA = CODEC.schema();

  private static void isTwin(Web original, Web twin) {
    Web.Kind knight = Web.Kind.OTHERS.get("knight");
    assertThat(SameGraph.check(original, twin))
        .isSubsetOf(Web.Kind.ARCHER, Web.Kind.ARCHER.costs, knight, knight.costs);
    for (int at = 0; at < original.units.size(); at++) {
      assertThat(twin.units.get(at).kind).isSameAs(original.units.get(at).kind);
    }
    assertThat(CODEC.hash(twin)).isEqualTo(CODEC.hash(original));
    assertThat(CODEC.toBytes(twin)).isEqualTo(CODEC.toBytes(original));
  }

  @Property(tries = 60, seed = "1")
  void aCopyKeepsIdentityAndOrder(@ForAll long seed, @ForAll long otherSeed) {
    Web web = Web.of(seed, 300);
    Web target = Web.of(otherSeed, 5);

    assertThat(CODEC.copyInto(web, target)).isSameAs(target);
    isTwin(web, target);
  }

  @Property(tries = 60, seed = "2")
  void aSnapshotKeepsIdentityAndOrder(@ForAll long seed) {
    Web web = Web.of(seed, 300);

    isTwin(web, CODEC.fromBytes(CODEC.toBytes(web)));
  }

  @Property(tries = 40, seed = "3")
  void soDoJsonAndMigration(@ForAll long seed) {
    Web web = Web.of(seed, 100);
    byte[] bytes = CODEC.toBytes(web);

    isTwin(web, CODEC.fromBytes(SCHEMA.fromJson(SCHEMA.toJson(bytes))));
    isTwin(web, Migration.byName().read(new Schema(SCHEMA.text() + "\nenum Gone"), bytes, CODEC));
  }

  @Property(tries = 40, seed = "4")
  void anEqualObjectInPlaceOfTheSameOneChangesTheHash(@ForAll long seed) {
    Web web = Web.of(seed, 30);
    Web other = Web.of(seed, 30);
    web.units.get(0).friends = web.units;
    other.units.get(0).friends = new ArrayList<>(other.units);

    assertThat(CODEC.hash(other)).isNotEqualTo(CODEC.hash(web));
    assertThat(CODEC.diff(web, other, 1))
        .containsExactly(
            new Difference("units[0].friends", "the same object as units", "an object of its own"));
    assertThatThrownBy(() -> SameGraph.check(web, other)).isInstanceOf(AssertionError.class);
  }

  @Property(tries = 40, seed = "5")
  void aTreeThatGainsAnAliasOrANullOrASubclassIsKeptToo(@ForAll long seed) {
    var codec = WorldCodec.INSTANCE;
    World world = Worlds.of(seed);
    byte[] asTree = codec.toBytes(world);
    World.Body ball = world.ball;
    String title = world.title;
    switch ((int) (seed & 3)) {
      case 0 -> world.ball = world.camera;
      case 1 -> world.title = null;
      default -> world.ball = new World.Unit(new PlayerId(1));
    }

    SameGraph.check(world, codec.copyInto(world, Worlds.of(seed + 1)));
    SameGraph.check(world, codec.fromBytes(codec.toBytes(world)));
    world.ball = ball;
    world.title = title;
    assertThat(codec.toBytes(world)).isEqualTo(asTree);
  }

  @Test
  void aChainOfAnyLengthFitsTheStack() {
    Web web = new Web();
    Unit last = new Unit(0, false);
    web.units.add(last);
    for (int at = 1; at < 20_000; at++) {
      Unit next = new Unit(at, false);
      last.behaviour = at % 2 == 0 ? new Web.Chase(next) : new Web.Patrol(List.of(next), at);
      last = next;
    }
    byte[] bytes = CODEC.toBytes(web);

    assertThat(CODEC.toBytes(CODEC.copyInto(web, null))).isEqualTo(bytes);
    assertThat(CODEC.toBytes(CODEC.fromBytes(SCHEMA.fromJson(SCHEMA.toJson(bytes)))))
        .isEqualTo(bytes);
    last.priority = 1;
    assertThat(SCHEMA.diff(bytes, CODEC.toBytes(web), 5))
        .singleElement()
        .satisfies(found -> assertThat(found.path()).endsWith(".priority"));
  }

  @Test
  void aDifferenceIsNamedByItsShortestPath() {
    Web web = Web.of(8, 200);
    Web other = Web.of(8, 200);
    other.units.get(7).costs = new int[] {5};
    web.units.get(7).costs = new int[] {4};

    assertThat(CODEC.diff(web, other, 9))
        .containsExactly(new Difference("units[7].costs[0]", "4", "5"));
  }

  @Test
  void transientFieldsAreEmptiedAndOnlyScratchSurvivesARollback() {
    Web web = Web.of(1, 5);
    int hash = CODEC.hash(web);
    web.grid = web.open = new int[1];
    web.units.get(0).label = "cached";
    Web target = new Web();
    int[] open = target.grid = target.open = new int[2];

    assertThat(CODEC.hash(web)).isEqualTo(hash);
    CODEC.copyInto(web, target);
    assertThat(Arrays.asList(target.grid, target.units.get(0).label)).containsOnlyNulls();
    assertThat(target.open).isSameAs(open);
    CODEC.dropTransients(web);
    assertThat(Arrays.asList(web.grid, web.open, web.units.get(0).label)).containsOnlyNulls();
  }

  private static void refused(Object held, String message) {
    var web = new Web();
    web.odds.items.add(held);
    List<Runnable> uses =
        List.of(() -> CODEC.toBytes(web), () -> CODEC.hash(web), () -> CODEC.copyInto(web, null));
    for (Runnable use : uses) {
      assertThatThrownBy(use::run)
          .isInstanceOf(UnsupportedState.class)
          .hasMessageStartingWith("Bag.items holds ")
          .hasMessageContaining(message);
    }
  }

  @Test
  void whatCouldNotBeReadBackIsRefusedWithItsFieldAndFix() {
    refused(new HashMap<>(), "Use LinkedHashMap or TreeMap");
    refused(Map.of("a", 1L, "b", 2L), "Use LinkedHashMap or TreeMap");
    refused(Set.of(1, 2), "Use LinkedHashSet or TreeSet");
    refused(new TreeSet<Unit>(Comparator.comparing(Unit::id)), "Keep it in a static final field");
    refused(Collections.unmodifiableList(new ArrayList<>()), "Keep the collection itself");
    refused(Thread.currentThread(), "transient");
  }

  @Test
  void aQueueWhoseItemsChangedTheirOrderIsRefused() {
    Web web = Web.of(8, 200);
    web.turns.peek().priority = 99;

    assertThatThrownBy(() -> CODEC.copyInto(web, null))
        .isInstanceOf(UnsupportedState.class)
        .hasMessageContaining("Take it out before changing it");
  }

  @Test
  void aSnapshotCanNameOnlyListedClassesAndConstants() {
    String bytes = new String(CODEC.toBytes(Web.of(8, 200)), StandardCharsets.ISO_8859_1);
    Map.of("Web.Chase", "java.File", "@BitSet", "@Vector", "Kind.ARCHER", "Kind.SECRET")
        .forEach(
            (name, other) -> {
              byte[] changed = bytes.replace(name, other).getBytes(StandardCharsets.ISO_8859_1);
              assertThatThrownBy(() -> CODEC.fromBytes(changed))
                  .isInstanceOf(MalformedData.class)
                  .hasMessageContaining(other);
            });
  }

  @Test
  void aMigrationKeepsReferencesToAnObjectWhoseFirstPlaceIsGone() {
    Web web = Web.of(8, 200);
    web.leader = Optional.of(web.units.get(3));
    web.slots = new Unit[] {web.units.get(3)};
    var old =
        new Schema(SCHEMA.text().replace(" units:", " army:").replace(" priority:", " rank:"));
    Migration migration =
        Migration.byName()
            .drop("Web", "army")
            .rename("Web.Unit", "rank", "priority")
            .rename("Web.Hero", "rank", "priority");

    Web opened = migration.read(old, CODEC.toBytes(web), CODEC);

    assertThat(opened.units).isEmpty();
    assertThat(opened.slots[0]).isSameAs(opened.leader.orElseThrow());
    assertThat(opened.slots[0].id()).isEqualTo(web.slots[0].id());
  }
}
