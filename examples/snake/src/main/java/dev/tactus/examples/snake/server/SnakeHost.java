package dev.tactus.examples.snake.server;

import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.room.HostedGame;

/** Snake as a server, or an offline page, hosts it. */
public final class SnakeHost {
  public static final HostedGame<Field, Move> HOSTED =
      HostedGame.of(SnakeGame.GAME).withBots(SnakeBot::new).withBotsAfterMillis(2_000, 3);

  private SnakeHost() {}
}
