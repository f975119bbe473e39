package dev.tactus.examples.snake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.GameClient;
import dev.tactus.engine.Player;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.offline.OfflineRoom;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class OfflineSnakeTest {
  @Test
  void twoPlayersAndABotShareAProcess() {
    OfflineRoom<Field, Move> room = OfflineRoom.open(SnakeHost.HOSTED);
    GameClient<Field, Move> ada = room.join("Ada");
    ada.addBot();
    GameClient<Field, Move> bo = room.join("Bo");

    await()
        .atMost(Duration.ofMinutes(1))
        .pollInSameThread()
        .until(
            () -> {
              room.advance();
              return bo.status().checkedTick() > 0 && bo.frame().current().snakes.size() == 3;
            });

    assertThat(bo.confirmedState().players()).filteredOn(Player::bot).hasSize(1);
    assertThat(bo.status().checkedHash()).isEqualTo(ada.status().checkedHash());
    assertThat(ada.status().desyncs() + bo.status().desyncs()).isZero();
  }
}
