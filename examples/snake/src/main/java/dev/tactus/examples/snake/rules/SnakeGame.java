package dev.tactus.examples.snake.rules;

import dev.tactus.engine.Game;

/** Snake: real time, drop in at any moment. */
public final class SnakeGame {
  public static final Game<Field, Move> GAME =
      Game.builder("snake", FieldCodec.INSTANCE, MoveCodec.INSTANCE)
          .engine(new SnakeEngine())
          .players(1, 32)
          .build();

  private SnakeGame() {}
}
