package dev.tactus.testkit.bazaar;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Input;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A game that keeps changing a collection of every kind. */
@State
public final class Bazaar extends GameState {
  public static final Game<Bazaar, Deal> GAME = game(new Rules());

  public enum Good {
    SALT,
    SILK,
    TEA
  }

  @Input
  public sealed interface Deal {}

  public record Bid(Good good, double price, long serial, @Nullable String note) implements Deal {}

  @SuppressWarnings("ArrayRecordComponent")
  public record Haggle(List<Short> offers, byte[] seal, Map<Character, Float> rates)
      implements Deal {}

  public static final class Stall {
    public int visits;
    public final Deque<Deal> deals = new ArrayDeque<>();
  }

  public @Nullable String motto;
  public List<Good> menu = List.of();
  public final List<Good> history = new ArrayList<>();
  public final List<Stall> queue = new ArrayList<>();
  public final Map<PlayerId, Stall> stalls = new LinkedHashMap<>();
  public final Map<Integer, Stall> pitches = new TreeMap<>();
  public final Set<Integer> recent = new LinkedHashSet<>();
  public final Set<Integer> ranked = new TreeSet<>();
  public EnumMap<Good, Double> prices = new EnumMap<>(Good.class);
  public EnumSet<Good> scarce = EnumSet.noneOf(Good.class);

  static Game<Bazaar, Deal> game(Rules rules) {
    return Game.builder("bazaar", BazaarCodec.INSTANCE, Bazaar_DealCodec.INSTANCE)
        .engine(rules)
        .build();
  }

  static class Rules implements Engine<Bazaar, Deal> {
    @Override
    public void handle(Bazaar bazaar, Event<Deal> event) {
      Stall stall = bazaar.stalls.remove(event.sender());
      stall = stall == null ? new Stall() : stall;
      bazaar.stalls.put(event.sender(), stall);
      stall.deals.addFirst(event.input());
      if (stall.deals.size() > 3) {
        stall.deals.removeLast();
      }
      if (event.input() instanceof Bid bid) {
        bazaar.motto = bid.note();
        bazaar.history.add(bid.good());
        bazaar.prices.merge(bid.good(), bid.price(), (old, now) -> old / 3 + now);
        toggle(bazaar.scarce, bid.good());
        bazaar.menu = List.copyOf(bazaar.scarce);
      }
    }

    @Override
    public void update(Bazaar bazaar) {
      int number = bazaar.random().nextInt(12);
      toggle(bazaar.recent, number);
      toggle(bazaar.ranked, number);
      bazaar.pitches.remove(bazaar.random().nextInt(12));
      bazaar.pitches.computeIfAbsent(number, unused -> new Stall()).visits++;
      bazaar.queue.add(new Stall());
      bazaar.queue.removeIf(stall -> ++stall.visits > number);
    }

    private static <T> void toggle(Set<T> set, T item) {
      if (!set.remove(item)) {
        set.add(item);
      }
    }
  }
}
