package dev.tactus.benchmarks.micro;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.benchmarks.arena.rules.Turn;
import java.util.Objects;

/** Arenas with every seat taken. */
final class Arenas {
  private Arenas() {}

  static RollbackRig<Arena, Turn> rig(int entities) {
    return new RollbackRig<>(ArenaEngine.game(entities), Turn.UP);
  }

  static Arena full(int entities) {
    return Objects.requireNonNull(rig(entities).client().confirmedState());
  }
}
