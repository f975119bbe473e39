package dev.tactus.examples.snake.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Event;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SnakeEngineTest {
  private final SnakeEngine engine = new SnakeEngine();
  private final Field field = new Field();

  @Test
  void fivePiecesOfFoodLieOnANewField() {
    engine.setUp(field, new Setup(30, null));

    assertThat(field.food).hasSize(5).doesNotHaveDuplicates();
    assertThat(field.food).allMatch(piece -> !field.isBlocked(piece.x(), piece.y(), 8, null));
  }

  @Test
  void aSnakeStartsSixtyLongAndGlides() {
    Snake snake = snakeAt(100, 100, Heading.RIGHT);

    run(10);

    assertThat(snake.headX).isEqualTo(130);
    assertThat(measure(snake)).isEqualTo(60);
  }

  @Test
  void aTurnShowsInTheSameTickAndTheTailFollowsRoundTheCorner() {
    Snake snake = snakeAt(100, 100, Heading.RIGHT);

    send(snake, new Move.Turn(Heading.DOWN));
    run(1);
    assertThat(new Point(snake.headX, snake.headY)).isEqualTo(new Point(100, 103));
    assertThat(snake.corners).containsExactly(new Point(100, 100));

    run(25);
    assertThat(snake.corners).isEmpty();
    assertThat(measure(snake)).isEqualTo(60);
  }

  @Test
  void aSnakeCannotReverse() {
    Snake snake = snakeAt(100, 100, Heading.RIGHT);

    assertThatThrownBy(() -> send(snake, new Move.Turn(Heading.LEFT)))
        .hasMessage("A snake cannot reverse.");
  }

  @Test
  void twoTurnsInOneTickMakeAUTurnThatClearsTheBody() {
    Snake snake = snakeAt(200, 100, Heading.RIGHT);

    send(snake, new Move.Turn(Heading.DOWN));
    send(snake, new Move.Turn(Heading.LEFT));
    run(15);

    assertThat(snake.alive).isTrue();
    assertThat(snake.heading).isEqualTo(Heading.LEFT);
  }

  @Test
  void aPieceOfFoodAddsTenAndIsReplaced() {
    Snake snake = snakeAt(100, 100, Heading.RIGHT);
    field.food.add(new Point(115, 104));

    run(8);

    assertThat(snake.length).isEqualTo(70).isEqualTo(measure(snake)).isEqualTo(snake.bestLength);
    assertThat(field.food).hasSize(1).doesNotContain(new Point(115, 104));
  }

  @ParameterizedTest
  @EnumSource
  void everyWallKills(Heading heading) {
    Snake snake = snakeAt(250, 250, heading);

    run(82);
    assertThat(snake.alive).isTrue();
    run(1);
    assertThat(snake.alive).isFalse();
  }

  @Test
  void aSnakeDiesOnItself() {
    Snake snake = snakeAt(200, 200, Heading.RIGHT);

    for (Heading heading : new Heading[] {Heading.DOWN, Heading.LEFT, Heading.UP}) {
      assertThat(snake.alive).isTrue();
      send(snake, new Move.Turn(heading));
      run(4);
    }

    assertThat(snake.alive).isFalse();
  }

  @Test
  void aSnakeDiesOnAnotherWhichLivesOn() {
    Snake crossing = snakeAt(200, 200, Heading.RIGHT);
    Snake late = snakeAt(190, 180, Heading.DOWN);

    run(6);

    assertThat(late.alive).isFalse();
    assertThat(crossing.alive).isTrue();
  }

  @Test
  void bothDieHeadOn() {
    snakeAt(200, 200, Heading.RIGHT);
    snakeAt(230, 200, Heading.LEFT);

    run(6);

    assertThat(field.snakes).noneMatch(snake -> snake.alive);
  }

  @Test
  void onlyADeadSnakeRespawnsAndItKeepsItsBest() {
    Snake snake = snakeAt(480, 200, Heading.RIGHT);
    snake.grow();
    assertThatThrownBy(() -> send(snake, new Move.Respawn()))
        .hasMessage("Your snake is still alive.");
    run(10);

    send(snake, new Move.Respawn());
    run(1);

    assertThat(snake.alive).isTrue();
    assertThat(measure(snake)).isEqualTo(60);
    assertThat(snake.bestLength).isEqualTo(70);
  }

  @Test
  void thirtyTwoWhoJoinAtOnceAllGetAFreePlace() {
    for (int seat = 0; seat < 32; seat++) {
      join();
    }

    for (int tick = 0; tick < 60; tick++) {
      var waiting = field.snakes.stream().filter(snake -> snake.wantsToSpawn).toList();
      run(1);
      assertThat(waiting)
          .filteredOn(snake -> snake.alive)
          .allMatch(snake -> !field.isBlocked(snake.headX, snake.headY, 16, snake));
    }

    assertThat(field.snakes).hasSize(32).noneMatch(snake -> snake.wantsToSpawn);
  }

  @Test
  void aLeaversSnakeGoes() {
    Snake leaver = join();
    Snake stayer = join();

    engine.handleServerEvent(field, new RoomEvent.Left(leaver.player));

    assertThat(field.snakes).containsExactly(stayer);
  }

  private Snake join() {
    var player = new PlayerId(field.snakes.size());
    engine.handleServerEvent(field, new RoomEvent.Joined(player, "Ada", false));
    return field.snakeOf(player);
  }

  private Snake snakeAt(int x, int y, Heading heading) {
    Snake snake = join();
    snake.spawn(x, y, heading);
    return snake;
  }

  private void send(Snake snake, Move move) {
    var event = new Event<>(field.tick(), snake.player, move);
    engine.validate(field, event);
    engine.handle(field, event);
  }

  private void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      engine.update(field);
    }
  }

  private static int measure(Snake snake) {
    int length = 0;
    for (int to = 1; to < snake.points(); to++) {
      length += Math.abs(snake.x(to) - snake.x(to - 1)) + Math.abs(snake.y(to) - snake.y(to - 1));
    }
    return length;
  }
}
