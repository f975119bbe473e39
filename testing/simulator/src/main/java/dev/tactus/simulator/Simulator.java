package dev.tactus.simulator;

import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import dev.tactus.simulator.internal.Scenario;

/**
 * Plays matches with delay, jitter, stalls, cut links, drifting clocks, late joins, crashes,
 * deploys, errors, stale owners and a store that is slow or loses its end. Players act as the
 * game's bots do and send random inputs besides, and they, the operator and server code do all else
 * that they can.
 *
 * <p>A run holds if every client's confirmed state equals the server's on every tick, no confirmed
 * tick ever changes, every prediction is corrected, each input is applied once or reported, and no
 * fault ends the match or costs anyone a seat.
 */
public final class Simulator {
  private final HostedGame<?, ?> hosted;
  private final int players;
  private final int ticks;

  private Simulator(HostedGame<?, ?> hosted, int players, int ticks) {
    if (players < 1 || ticks < 1) {
      throw new IllegalArgumentException("A run needs at least one player and one tick");
    }
    this.hosted = hosted;
    this.players = players;
    this.ticks = ticks;
  }

  /** Simulates {@code hosted} with 8 clients for 2,000 ticks a run. */
  public static <S extends GameState, I> Simulator of(HostedGame<S, I> hosted) {
    return new Simulator(hosted, 8, 2_000);
  }

  /** Sets the number of clients. Those beyond the game's seats watch. */
  public Simulator withPlayers(int players) {
    return new Simulator(hosted, players, ticks);
  }

  /** Sets the length of a run. */
  public Simulator withTicks(int ticks) {
    return new Simulator(hosted, players, ticks);
  }

  /** Plays one match. The same seed always gives the same run, to the byte. */
  public SimulatedRun run(long seed) {
    return new Scenario<>(hosted, players, ticks, seed).play();
  }

  /**
   * Plays {@code runs} matches, with seeds from {@code firstSeed} up.
   *
   * @throws AssertionError for the first run that does not hold, with its seed
   */
  public void check(long firstSeed, int runs) {
    if (runs < 1) {
      throw new IllegalArgumentException("Nothing is checked by " + runs + " runs");
    }
    for (int played = 0; played < runs; played++) {
      SimulatedRun run = run(firstSeed + played);
      if (!run.held()) {
        throw new AssertionError("Seed " + run.seed() + ": " + run.failure());
      }
    }
  }
}
