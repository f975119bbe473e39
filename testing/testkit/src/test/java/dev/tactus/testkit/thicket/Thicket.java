package dev.tactus.testkit.thicket;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** A game whose state is no tree, and needs no annotation. */
public final class Thicket extends GameState {
  public static final Game<Thicket, Plant> GAME =
      Game.builder("thicket", Thicket.class, Plant.class).engine(new Rules()).players(1, 4).build();

  public record Plant(int place) {}

  private static final class Soil {
    static final Soil BARE = new Soil(0);
    static final List<Soil> KINDS = List.of(new Soil(1), new Soil(2));

    final int richness;

    Soil(int richness) {
      this.richness = richness;
    }
  }

  private abstract static class Growth {
    private int height;
    @Nullable Growth neighbour;

    abstract int grow();
  }

  private static final class Vine extends Growth {
    @Override
    int grow() {
      return neighbour == null ? 1 : neighbour.height % 3;
    }
  }

  private final class Oak extends Growth {
    private final Soil soil;

    Oak(int place) {
      soil = place % 3 == 0 ? Soil.BARE : Soil.KINDS.get(place % 2);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    int grow() {
      return soil == Soil.BARE ? 0 : soil.richness + planted.cardinality();
    }
  }

  private record Harvest(int tick, Growth growth) {}

  private static final class Ring<T> {
    private final ArrayDeque<T> items = new ArrayDeque<>();

    void add(T item) {
      items.addLast(item);
      if (items.size() > 5) {
        items.removeFirst();
      }
    }
  }

  private static final Comparator<Harvest> SOONEST = Comparator.comparingInt(Harvest::tick);

  private final List<Growth> growths = new ArrayList<>();
  private final Map<Growth, Integer> yields = new LinkedHashMap<>();
  private final PriorityQueue<Harvest> harvests = new PriorityQueue<>(SOONEST);
  private final Ring<Growth> latest = new Ring<>();
  private final BitSet planted = new BitSet();
  private Optional<Growth> tallest = Optional.empty();
  private transient int @Nullable [] squares;

  private int square(int number) {
    if (squares == null) {
      squares = new int[] {0, 1, 4, 9};
    }
    return squares[number & 3];
  }

  private static final class Rules implements Engine<Thicket, Plant> {
    @Override
    public void handle(Thicket thicket, Event<Plant> event) {
      int place = event.input().place() & 127;
      Growth growth = place % 4 == 0 ? new Vine() : thicket.new Oak(place);
      thicket.growths.add(growth);
      thicket.random().pick(thicket.growths).neighbour = growth;
      thicket.harvests.add(new Harvest(thicket.tick() + thicket.square(place), growth));
      thicket.latest.add(growth);
      thicket.planted.flip(place);
    }

    @Override
    public void update(Thicket thicket) {
      thicket.growths.forEach(growth -> growth.height += growth.grow());
      thicket.tallest = thicket.growths.stream().max(Comparator.comparingInt(it -> it.height));
      if (!thicket.harvests.isEmpty() && thicket.harvests.peek().tick <= thicket.tick()) {
        thicket.yields.merge(thicket.harvests.remove().growth, thicket.tick(), Integer::sum);
      }
      thicket.tallest.ifPresent(growth -> growth.height /= 2);
    }
  }
}
