package dev.tactus.benchmarks.browser;

import dev.tactus.core.Bot;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Heading;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.Snake;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.store.bench.Bench;
import dev.tactus.store.spi.ReplayExport;
import dev.tactus.store.spi.StoredLog;
import java.util.Arrays;
import java.util.Random;

/** A real room in virtual time, where 8 bots each send 5 random inputs a second for an hour. */
final class HourOfSnake {
  private static final int PLAYERS = 8;
  private static final int TICKS = 30 * 60 * 60;
  private static final int TICKS_PER_INPUT = 6;

  private final Random random = new Random(1);

  int inputs;

  byte[] replay() {
    var hosted = HostedGame.of(SnakeGame.GAME).withBots(() -> this::act);
    long fingerprint = Fingerprint.of(SnakeGame.GAME);
    var spec = new RoomSpec<>(hosted, fingerprint, new RoomSettings(), "hour", false, new byte[0]);
    var bench = new Bench();
    RoomDriver<Field, Move> room = RoomDriver.create(spec, bench);
    Connection host = bench.join(room, "Host", "host", null);
    for (int tick = 1; tick <= TICKS; tick++) {
      bench.tick(room);
      if (tick <= PLAYERS) {
        room.receive(host, new Submit(tick, Submit.Kind.ADD_BOT, 0, new byte[0]).toBytes());
      }
    }
    return ReplayExport.of(new StoredLog(bench.writes, TICKS));
  }

  private void act(Field field, PlayerId me, Bot.Controls<Move> controls) {
    Snake snake = field.snakeOf(me);
    if (snake != null && random.nextInt(TICKS_PER_INPUT) == 0) {
      var turns = Arrays.stream(Heading.values()).filter(snake.heading::crosses).toList();
      controls.send(snake.alive ? new Move.Turn(turns.get(random.nextInt(2))) : new Move.Respawn());
      inputs++;
    }
  }
}
