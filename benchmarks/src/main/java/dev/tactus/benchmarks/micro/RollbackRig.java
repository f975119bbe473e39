package dev.tactus.benchmarks.micro;

import dev.tactus.client.Frame;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.offline.spi.LocalRoom;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.RoomSpec;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/**
 * A real client in a room of eight, held eight ticks ahead of the server. Every frame that it gets
 * has an input of another player, so every prediction is wrong.
 */
public final class RollbackRig<S extends GameState, I> {
  public static final int TICKS_AHEAD = 8;
  private static final int PLAYERS = 8;

  private final Client<S, I> client;
  private final long tickNanos;
  private final byte[] frame;
  private long nowNanos;

  public RollbackRig(Game<S, I> game, I othersInput) {
    tickNanos = 1_000_000_000L / game.ticksPerSecond();
    var settings = new RoomSettings().hashIntervalMillis(0);
    var local =
        new LocalRoom<>(
            new RoomSpec<>(HostedGame.of(game), 0, settings, "rig", false, new byte[0]),
            new Random(1),
            () -> nowNanos,
            (what, cause) -> {
              throw new IllegalStateException(what, cause);
            });
    client = local.join(JoinOptions.defaults().withName("Player 0"));
    for (int seat = 1; seat < PLAYERS; seat++) {
      local.join(JoinOptions.defaults().withName("Player " + seat));
    }
    for (int tick = 0; tick < 10; tick++) {
      nowNanos += tickNanos;
      local.advance();
    }
    // From here on the rig stands in for the server.
    nowNanos += TICKS_AHEAD * tickNanos;
    var input = new TickEvent.FromPlayer<>(new Event<>(1, new PlayerId(1), othersInput));
    var out = new ByteWriter();
    new FrameCodec<>(game).write(out, new TickFrame<I>(1, List.of(input), false, 0), 0);
    frame = out.toByteArray();
    predict();
  }

  public Client<S, I> client() {
    return client;
  }

  /** Lets a tick pass and hands the client its frame, which moves the confirmed state on. */
  public void receiveFrame() {
    nowNanos += tickNanos;
    client.received(frame);
  }

  /** Asks what to draw. After {@link #receiveFrame}, that takes a rollback. */
  public Frame<S> predict() {
    return Objects.requireNonNull(client.frame());
  }
}
