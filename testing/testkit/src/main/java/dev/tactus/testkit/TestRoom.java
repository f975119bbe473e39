package dev.tactus.testkit;

import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.core.spi.Declared;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.ServerEvent;
import dev.tactus.offline.spi.LocalRoom;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomSpec;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A real room with real clients, for plain unit tests. It has no thread and no network, and time
 * passes only inside its methods and its players'. The same calls give the same match on every run.
 *
 * <p>Hashes are compared on every tick. A desync, or an exception in the rules, a bot or the
 * referee, fails the call in which it happens with an {@link AssertionError}.
 */
public final class TestRoom<S extends GameState, I> {
  private static final int PATIENCE_SECONDS = 30;

  private final Game<S, I> game;
  private final LocalRoom<S, I> local;
  private final long tickNanos;
  private final Queue<AssertionError> problems = new ArrayDeque<>();
  private long nowNanos;

  private TestRoom(HostedGame<S, I> hosted, @Nullable Object options, long seed) {
    game = hosted.game();
    tickNanos = 1_000_000_000L / game.ticksPerSecond();
    var settings = new RoomSettings().hashIntervalMillis(0).idleMillis(Integer.MAX_VALUE);
    byte[] encoded = options == null ? new byte[0] : Declared.toBytes(game.optionsCodec(), options);
    local =
        new LocalRoom<>(
            new RoomSpec<>(hosted, 0, settings, "test", /* isPrivate= */ true, encoded),
            new Random(seed),
            () -> nowNanos,
            (what, cause) -> problems.add(new AssertionError(what + " " + cause, cause)));
  }

  /** Opens a room for {@code game}. */
  public static <S extends GameState, I> TestRoom<S, I> of(Game<S, I> game) {
    return of(HostedGame.of(game));
  }

  /** Opens a room with the game's referee, bots and set-up, which can arrange a test's state. */
  public static <S extends GameState, I> TestRoom<S, I> of(HostedGame<S, I> hosted) {
    return of(hosted, null, 0);
  }

  /**
   * Opens a room.
   *
   * @param options null for the game's defaults
   * @param seed decides the state's generator and the referee's
   */
  public static <S extends GameState, I> TestRoom<S, I> of(
      HostedGame<S, I> hosted, @Nullable Object options, long seed) {
    return new TestRoom<>(hosted, options, seed);
  }

  /** Seats a player, and runs the room until the state shows it. Fails if there is no seat. */
  public TestPlayer<S, I> join(String name) {
    TestPlayer<S, I> player = enter(JoinOptions.defaults().withName(name));
    await(name + " to be seated", () -> local.room().state().player(player.id()) != null);
    return player;
  }

  /** Adds a spectator. */
  public TestPlayer<S, I> watch() {
    return enter(JoinOptions.defaults().asSpectator());
  }

  private TestPlayer<S, I> enter(JoinOptions options) {
    var player = new TestPlayer<>(this, local.join(options.withRoom("test")));
    player.awaitConnection();
    return player;
  }

  /** Returns a copy of the server's state. While the game sleeps, its tick may lag the clock. */
  public S state() {
    return game.stateCodec().copyInto(local.room().state(), null);
  }

  /** Issues one of the game's own server events, and runs the tick that applies it. */
  public void issue(ServerEvent event) {
    local.room().order(Order.Issue.of(game, event), Order.Receipt.UNWANTED);
    advanceTicks(1);
  }

  /** Lets {@code count} ticks pass. */
  public void advanceTicks(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("Time cannot run back " + -count + " ticks");
    }
    long endNanos = nowNanos + count * tickNanos;
    while (true) {
      long deadlineNanos = local.advance();
      if (!problems.isEmpty()) {
        throw problems.remove();
      }
      if (nowNanos == endNanos && deadlineNanos > endNanos) {
        return;
      }
      nowNanos = Math.max(nowNanos, Math.min(deadlineNanos, endNanos));
    }
  }

  /** Lets {@code seconds} pass. */
  public void advanceSeconds(int seconds) {
    advanceTicks(Math.multiplyExact(seconds, game.ticksPerSecond()));
  }

  /** Lets ticks pass until the server's state meets {@code condition}, or fails after the most. */
  public void advanceUntil(Predicate<S> condition, int maxTicks) {
    await("the condition", () -> condition.test(state()), maxTicks);
  }

  void await(String what, BooleanSupplier condition) {
    await(what, condition, PATIENCE_SECONDS * game.ticksPerSecond());
  }

  private void await(String what, BooleanSupplier condition, int maxTicks) {
    advanceTicks(0);
    for (int ticks = 0; !condition.getAsBoolean(); ticks++) {
      if (ticks >= maxTicks) {
        throw new AssertionError("Waited " + maxTicks + " ticks for " + what + " in vain");
      }
      advanceTicks(1);
    }
  }

  void setReachable(Client<S, I> client, boolean reachable) {
    local.setReachable(client, reachable);
  }
}
