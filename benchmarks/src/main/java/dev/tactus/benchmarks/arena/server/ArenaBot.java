package dev.tactus.benchmarks.arena.server;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import java.util.List;

/** Turns at random every 3 to 9 ticks, which is 100 to 300 ms. */
public final class ArenaBot implements Bot<Arena, Turn> {
  private static final List<Turn> TURNS = List.of(Turn.values());

  private int nextTurnTick;

  @Override
  public void act(Arena arena, PlayerId me, Controls<Turn> controls) {
    if (arena.tick() >= nextTurnTick) {
      nextTurnTick = arena.tick() + controls.random().nextInt(3, 10);
      controls.send(controls.random().pick(TURNS));
    }
  }
}
