package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.ObjectMap;
import dev.tactus.engine.codec.StateCodec;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibraryTest {
  static final class Ship {
    final Vector2 position = new Vector2();
    Vector2 heading = Vector2.X;
  }

  static final class Fleet {
    final Array<Ship> ships = new Array<>();
    final Array<Ship> typed = new Array<>(Ship[]::new);
    final IntMap<Ship> byId = new IntMap<>();
    final ObjectMap<String, Ship> byName = new ObjectMap<>();
  }

  @Test
  void libGdxCollectionsAndVectorsAreState() {
    StateCodec<Fleet> codec = StateCodec.of(Fleet.class);
    var fleet = new Fleet();
    for (int id = 0; id < 40; id++) {
      var ship = new Ship();
      ship.position.set(id, -id);
      fleet.ships.add(ship);
      fleet.typed.add(ship);
      fleet.byId.put(id, ship);
      fleet.byName.put("ship " + id, ship);
    }
    int hash = codec.hash(fleet);
    // Each keeps its iterators, in fields that are no part of a state.
    fleet.ships.iterator().next();
    fleet.byId.values().next();
    fleet.byName.keys().next();

    assertThat(codec.hash(fleet)).isEqualTo(hash);
    for (Fleet twin : List.of(codec.copyInto(fleet, null), codec.fromBytes(codec.toBytes(fleet)))) {
      Ship ship = twin.ships.get(7);
      assertThat(ship).isNotSameAs(fleet.ships.get(7)).isSameAs(twin.byName.get("ship 7"));
      assertThat(ship).isSameAs(twin.byId.get(7)).isSameAs(twin.typed.items[7]);
      assertThat(ship.position).isEqualTo(new Vector2(7, -7));
      assertThat(ship.heading).isSameAs(Vector2.X);
      assertThat(twin.ships).hasSize(40);
    }
  }
}
