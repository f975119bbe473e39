package dev.tactus.examples.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Player;
import dev.tactus.engine.Result;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.jvm.TactusClient;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import java.time.Duration;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A room's log goes on after its match. A replay knows where the match ended. */
class EndOfPlayTest {
  private final RoomStore store = RoomStore.inMemory();
  private final TactusServer server =
      TactusServer.create(config -> config.game(PuckHost.HOSTED).store(store).port(0)).start();

  @AfterEach
  void stop() {
    server.close();
    store.close();
  }

  @Test
  void aFinishedMatchEndsWithItsWinnerStillSeated() {
    var ann = join("Ann");
    var bob = join("Bob");
    awaitRink(rink -> rink.players().size() == 2);
    bob.close();
    awaitRink(rink -> rink.result() != null);
    ann.close();
    awaitRink(rink -> rink.players().isEmpty());

    Rink end = atEndOfPlay();
    assertThat(end.players()).extracting(Player::name).containsExactly("Ann");
    assertThat(end.result()).isEqualTo(Result.win(end.players().get(0).id()));
  }

  @Test
  void anAbandonedMatchEndsBeforeItsBotsPlayOnAlone() {
    var ann = join("Ann");
    ann.addBot();
    ann.addBot();
    awaitRink(rink -> rink.players().size() == 3);
    ann.close();
    awaitRink(rink -> rink.players().size() == 2);

    Rink end = atEndOfPlay();
    assertThat(end.players()).hasSize(3);
    assertThat(end.result()).isNull();
  }

  private GameClient<Rink, Steer> join(String name) {
    var options = JoinOptions.defaults().withRoom("rink").withName(name);
    return TactusClient.join(Puck.GAME, server.address(), options);
  }

  private void awaitRink(Predicate<Rink> condition) {
    var room = server.lobby().room("puck", "rink").orElseThrow();
    await().atMost(Duration.ofMinutes(1)).until(() -> (Rink) room.state().join(), condition);
  }

  private Rink atEndOfPlay() {
    server.close();
    Replay replay =
        Replay.read(store.replay(store.history().join().get(0).id()).join().orElseThrow());
    Replay.Part part = replay.parts().get(0);
    var player = new ReplayPlayer<>(Puck.GAME, replay, part);
    assertThat(player.endOfPlay()).isLessThan(part.lastTick());
    return player.current();
  }
}
