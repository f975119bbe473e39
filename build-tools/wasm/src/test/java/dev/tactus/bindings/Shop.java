package dev.tactus.bindings;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Input;
import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game with every kind of type, and names that JavaScript or the bindings use themselves. */
@State
final class Shop extends GameState {
  static final Game<Shop, Order> GAME =
      Game.builder("shop", ShopCodec.INSTANCE, Shop_OrderCodec.INSTANCE)
          .requests(Shop_ViewCodec.INSTANCE)
          .engine(new Engine<>() {})
          .build();

  @Input
  sealed interface Order {}

  enum Gesture implements Order {
    WAVE,
    NOD
  }

  record Numbers(boolean in, byte tiny, short small, int whole, long big, float single, double real)
      implements Order {}

  record Words(char letter, String function, @Nullable Order then) implements Order {}

  @SuppressWarnings("ArrayRecordComponent")
  record Basket(byte[] seal, Set<PlayerId> friends, Map<String, List<Gesture>> tags)
      implements Order {}

  @Message
  record View(int shelf) implements Request {}

  final List<Order> orders = new ArrayList<>();
  final Map<PlayerId, Integer> coins = new TreeMap<>();
}
