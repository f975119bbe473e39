package dev.tactus.simulator.internal;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.spi.ContinuousKinds;
import dev.tactus.room.HostedGame;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a server throw where it is not to blame, or as a bad deploy's rules would. */
final class Sabotage {
  /** Where memory can run out. */
  enum Place {
    HANDLE,
    UPDATE,
    WRITE,
    SEND,
    REPORT
  }

  private static final String MARK = "The simulator threw this";

  private @Nullable Place place;
  private int lastGoodTick = Integer.MAX_VALUE;

  static boolean threw(Throwable thrown) {
    return MARK.equals(thrown.getMessage());
  }

  /** Has memory run out the next time that the server gets to {@code next}. */
  void runOutOfMemoryAt(Place next) {
    place = next;
  }

  /** Has every update after {@code tick} throw. */
  void breakRulesAfter(int tick) {
    lastGoodTick = tick;
  }

  void disarm() {
    place = null;
    lastGoodTick = Integer.MAX_VALUE;
  }

  void reached(Place here) {
    if (place == here) {
      place = null;
      throw new OutOfMemoryError(MARK);
    }
  }

  /** Returns {@code hosted} with one more engine, which throws after the game's own have run. */
  <S extends GameState, I> HostedGame<S, I> inside(HostedGame<S, I> hosted) {
    Game<S, I> game = hosted.game();
    Game.Builder<S, I> copy = copyOf(game);
    copy.engine(
        new Engine<>() {
          @Override
          public void update(S state) {
            reached(Place.UPDATE);
            if (state.tick() > lastGoodTick) {
              throw new IllegalStateException(MARK);
            }
          }

          @Override
          public void handle(S state, Event<I> event) {
            reached(Place.HANDLE);
          }
        });
    return hosted.withGame(copy.build());
  }

  private static <S extends GameState, I> Game.Builder<S, I> copyOf(Game<S, I> game) {
    Game.Builder<S, I> copy =
        Game.builder(game.name(), game.stateCodec(), game.inputCodec())
            .engine(game.engine())
            .ticksPerSecond(game.ticksPerSecond())
            .players(game.minPlayers(), game.maxPlayers())
            .localPlayers(game.maxLocalPlayers())
            .inputDelayTicks(game.inputDelayTicks());
    ContinuousKinds sticks = game.continuousKinds();
    if (sticks != null) {
      sticks.list().forEach(kind -> copy.continuous(kind.asSubclass(game.inputCodec().type())));
    }
    Optional.ofNullable(game.serverEventCodec()).ifPresent(copy::serverEvents);
    Optional.ofNullable(game.readiness()).ifPresent(copy::startsWhen);
    Optional.ofNullable(game.requestCodec()).ifPresent(copy::requests);
    Optional.ofNullable(game.privateMessageCodec()).ifPresent(copy::privateMessages);
    Optional.ofNullable(game.optionsCodec())
        .ifPresent(codec -> options(copy, codec, game.defaultOptions()));
    return game.startedByHost() ? copy.startedByHost() : copy;
  }

  private static <O> void options(
      Game.Builder<?, ?> copy, Codec<O> codec, @Nullable Object defaults) {
    copy.options(codec, codec.type().cast(Objects.requireNonNull(defaults)));
  }
}
