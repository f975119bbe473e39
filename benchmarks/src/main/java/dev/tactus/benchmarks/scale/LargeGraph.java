package dev.tactus.benchmarks.scale;

import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.Schema;
import dev.tactus.engine.codec.StateCodec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Times all that can be done with a state whose objects refer to each other. */
final class LargeGraph {
  private static final Duration EACH = Duration.ofSeconds(2);

  static final class Unit {
    int health;
    @Nullable Unit target;
    @Nullable Unit ahead;
  }

  /** One chain as long as the state, with references across it at random. */
  static final class Army extends GameState {
    final List<Unit> units = new ArrayList<>();
    final Map<Unit, String> names = new LinkedHashMap<>();
  }

  private LargeGraph() {}

  static void measure(int count) {
    var random = new SplittableRandom(count);
    var army = new Army();
    for (int at = 0; at < count; at++) {
      var unit = new Unit();
      unit.ahead = at == 0 ? null : army.units.get(at - 1);
      army.units.add(unit);
      army.names.put(unit, "unit " + at);
    }
    army.units.forEach(unit -> unit.target = army.units.get(random.nextInt(count)));

    StateCodec<Army> codec = StateCodec.of(Army.class);
    Schema schema = codec.schema();
    Army hurt = codec.copyInto(army, null);
    hurt.units.get(count / 2).health--;
    byte[] snapshot = codec.toBytes(army);
    Object json = schema.toJson(snapshot);
    Migration migration = Migration.byName().rename("LargeGraph.Unit", "life", "health");
    var earlier = new Schema(schema.text().replace("health", "life"));

    System.out.println(count + " objects in " + snapshot.length + " bytes");
    time("Copy", () -> codec.copyInto(army, null));
    time("Hash", () -> codec.hash(army));
    time("Snapshot, written and read", () -> codec.fromBytes(codec.toBytes(army)));
    time("Diff", () -> codec.diff(army, hurt, 10));
    time("To JSON", () -> schema.toJson(snapshot));
    time("From JSON", () -> schema.fromJson(json));
    time("Migration", () -> migration.read(earlier, snapshot, codec));
  }

  /** Prints the quickest run, since the first ones time the JIT. */
  private static void time(String what, Supplier<?> work) {
    long best = Long.MAX_VALUE;
    long end = System.nanoTime() + EACH.toNanos();
    for (long start = System.nanoTime(); start < end; start = System.nanoTime()) {
      var unused = work.get();
      best = Math.min(best, System.nanoTime() - start);
    }
    System.out.printf("%s: %.1f ms%n", what, best / 1e6);
  }
}
