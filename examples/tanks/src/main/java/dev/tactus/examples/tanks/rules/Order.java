package dev.tactus.examples.tanks.rules;

import dev.tactus.engine.Input;

/** What a player can do in a turn. Tanks are named by id. */
@Input
public sealed interface Order {
  record Move(int tank, Square to) implements Order {}

  record Shoot(int tank, int target) implements Order {}

  record EndTurn() implements Order {}
}
