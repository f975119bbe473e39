package dev.tactus.offline;

import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.engine.GameState;
import dev.tactus.offline.spi.LocalRoom;
import dev.tactus.room.HostedGame;

/**
 * A room in this process, with its bots and referee. It has no socket, store or thread: use it and
 * its clients from the game's own loop, and call {@link #advance} once a frame.
 */
public final class OfflineRoom<S extends GameState, I> {
  private final LocalRoom<S, I> room;

  private OfflineRoom(LocalRoom<S, I> room) {
    this.room = room;
  }

  /** Opens a room with the game's default options. */
  public static <S extends GameState, I> OfflineRoom<S, I> open(HostedGame<S, I> game) {
    return new OfflineRoom<>(LocalRoom.forPlay(game, null));
  }

  /** Opens a room with {@code options}, of the type that the game declares. */
  public static <S extends GameState, I> OfflineRoom<S, I> open(
      HostedGame<S, I> game, Object options) {
    return new OfflineRoom<>(LocalRoom.forPlay(game, options));
  }

  /** Seats a player. Several may share the process, as at one keyboard; the first is the host. */
  public GameClient<S, I> join(String name) {
    return room.join(JoinOptions.defaults().withName(name));
  }

  /** Runs the ticks that are due, and tells the clients. */
  public void advance() {
    room.advance();
  }
}
