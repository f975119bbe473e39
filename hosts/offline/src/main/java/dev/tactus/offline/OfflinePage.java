package dev.tactus.offline;

import dev.tactus.browser.GamePage;
import dev.tactus.browser.spi.LocalServer;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.engine.GameState;
import dev.tactus.offline.spi.LocalRoom;
import dev.tactus.room.HostedGame;
import org.jspecify.annotations.Nullable;

/** Runs a game's room, bots and referee inside its page. */
public final class OfflinePage {
  private static final int TABLE_SIZE = 4;

  private OfflinePage() {}

  /**
   * Runs the page, with bots as opponents. Call it from a {@code main} method in a package called
   * {@code offline}: that becomes a module of its own, which online players never load.
   */
  public static <S extends GameState, I> void start(GamePage<S, I> page, HostedGame<S, I> game) {
    page.startOn(new Table<>(game));
  }

  private static final class Table<S extends GameState, I> implements LocalServer<S, I> {
    private final HostedGame<S, I> hosted;
    private @Nullable LocalRoom<S, I> room;

    Table(HostedGame<S, I> hosted) {
      this.hosted = hosted;
    }

    @Override
    public Client<S, I> join(JoinOptions options) {
      room = LocalRoom.forPlay(hosted, options.options());
      Client<S, I> client = room.join(options);
      int players =
          Math.max(hosted.game().minPlayers(), Math.min(TABLE_SIZE, hosted.game().maxPlayers()));
      for (int seated = 1; seated < players && hosted.bots() != null; seated++) {
        client.addBot();
      }
      return client;
    }

    @Override
    public long advance() {
      return room == null ? Client.NO_DEADLINE : room.advance();
    }
  }
}
