package dev.tactus.examples.snake;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tactus.core.Bot;
import dev.tactus.engine.Event;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.Setup;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.FieldCodec;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.Snake;
import dev.tactus.examples.snake.rules.SnakeEngine;
import dev.tactus.examples.snake.server.SnakeBot;
import dev.tactus.rng.Arc4Random;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Eight bots play. */
class SnakeMatchTest {
  private final SnakeEngine engine = new SnakeEngine();
  private final Field field = new Field();
  private final List<SnakeBot> bots = Stream.generate(SnakeBot::new).limit(8).toList();

  @BeforeEach
  void seatTheBots() {
    engine.setUp(field, new Setup(30, null));
    for (int seat = 0; seat < bots.size(); seat++) {
      engine.handleServerEvent(field, new RoomEvent.Joined(new PlayerId(seat), "Bot", true));
    }
  }

  @Test
  void botsMakeOnlyLegalMovesAndGrow() {
    for (int tick = 0; tick < 3_000; tick++) {
      playTick();
    }

    assertThat(field.snakes).allMatch(snake -> snake.bestLength >= 2 * Snake.START_LENGTH);
  }

  @Test
  void aRollbackAllocatesNothingButWhatTheRulesCreate() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Field predicted = new Field();
    List<Long> allocatedBytes = new ArrayList<>();
    for (int tick = 0; tick < 1_000; tick++) {
      playTick();
      rollBack(predicted); // Lets its lists grow to size.
      if (createsNothing(predicted)) {
        long beforeBytes = threads.getCurrentThreadAllocatedBytes();
        rollBack(predicted);
        allocatedBytes.add(threads.getCurrentThreadAllocatedBytes() - beforeBytes);
      }
    }

    assertThat(allocatedBytes).hasSizeGreaterThan(200);
    // The JVM charges a thread for a few objects of its own when it compiles a method.
    assertThat(allocatedBytes).filteredOn(bytes -> bytes > 0).hasSizeLessThan(10);
  }

  private void rollBack(Field predicted) {
    FieldCodec.INSTANCE.copyInto(field, predicted);
    for (int tick = 0; tick < 8; tick++) {
      engine.update(predicted);
    }
  }

  /** A meal, a crash and a delayed turn each create a record. */
  private boolean createsNothing(Field predicted) {
    return predicted.food.equals(field.food)
        && field.snakes.stream()
            .allMatch(
                now -> {
                  Snake later = predicted.snakeOf(now.player);
                  return later.alive == now.alive && later.heading == now.heading;
                });
  }

  private void playTick() {
    for (int seat = 0; seat < bots.size(); seat++) {
      bots.get(seat).act(field, new PlayerId(seat), new Hands(new PlayerId(seat)));
    }
    engine.update(field);
  }

  private final class Hands implements Bot.Controls<Move> {
    private final PlayerId player;

    Hands(PlayerId player) {
      this.player = player;
    }

    @Override
    public void send(Move move) {
      var event = new Event<>(field.tick(), player, move);
      engine.validate(field, event);
      engine.handle(field, event);
    }

    @Override
    public void request(Request request) {
      throw new AssertionError("Snake has no referee");
    }

    @Override
    public Arc4Random random() {
      return new Arc4Random("bot");
    }
  }
}
