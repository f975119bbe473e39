package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.State;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.processor.sample.World;
import dev.tactus.processor.sample.WorldCodec;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class UnsupportedStateTest {
  private static final WorldCodec CODEC = WorldCodec.INSTANCE;

  @State
  static final class Board {
    final List<String> names = List.of("a", "b", "c");
  }

  private static void refused(Consumer<World> mistake, String message) {
    var world = new World();
    mistake.accept(world);
    List<Runnable> uses =
        List.of(
            () -> CODEC.toBytes(world), () -> CODEC.hash(world), () -> CODEC.copyInto(world, null));
    for (Runnable use : uses) {
      assertThatThrownBy(use::run)
          .isInstanceOf(UnsupportedState.class)
          .hasMessageContaining(message);
    }
  }

  @Test
  void collectionsWhoseOrderWouldBeLostAreRefused() {
    refused(
        world -> world.scores = new HashMap<>(), "World.scores holds a map whose order differs");
    refused(world -> world.scores = Map.of("a", 1L, "b", 2L), "Use LinkedHashMap or TreeMap");
    refused(world -> world.visited = new HashSet<>(), "World.visited holds a set whose order");
    refused(world -> world.scores = new TreeMap<>(Comparator.reverseOrder()), "a comparator");
    refused(world -> world.walls = new LinkedList<>(), "World.walls holds a LinkedList");
  }

  @Test
  void aNullIsRefusedUnlessDeclared() {
    refused(world -> world.bodies.add(null), "World.bodies holds null");
  }

  @Test
  void aSubclassIsRefused() {
    refused(world -> world.ball = new World.Body() {}, "World.ball holds a subclass");
  }

  @Test
  void aCycleIsRefused() {
    var chest = new World.Chest();
    chest.items.add(chest);
    refused(world -> world.prize = chest, "Chest.items is in a cycle");
  }

  @Test
  void oneObjectInTwoPlacesIsFound() {
    var world = new World();
    world.walls = List.of(new World.Cell(1, 1));
    world.routes.add(new World.Route("shares what cannot change", 0, world.walls, new int[0]));
    CODEC.checkTree(world);
    world.bodies.add(world.camera);

    assertThatThrownBy(() -> CODEC.checkTree(world))
        .hasMessageStartingWith("World.bodies holds the same mutable object as World.camera.");
  }

  @Test
  void aFinalListThatCannotChangeIsRefused() {
    var codec = UnsupportedStateTest_BoardCodec.INSTANCE;

    assertThatThrownBy(() -> codec.toBytes(new Board()))
        .hasMessageStartingWith("Board.names is final");
    assertThatThrownBy(() -> codec.copyInto(new Board(), null))
        .hasMessageStartingWith("Board.names is final");
  }
}
