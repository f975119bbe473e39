package dev.tactus.room.spi;

import dev.tactus.core.spi.Declared;
import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import org.jspecify.annotations.Nullable;

/**
 * What stays the same all through a room's life.
 *
 * @param options encoded; empty for the game's defaults
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RoomSpec<S extends GameState, I>(
    HostedGame<S, I> hosted,
    long fingerprint,
    RoomSettings settings,
    String name,
    boolean isPrivate,
    byte[] options) {

  /** Returns the first tick that is {@code millis} or more after {@code tick}. */
  public int tickAfter(int tick, long millis) {
    long ticks = (millis * hosted.game().ticksPerSecond() + 999) / 1_000;
    return (int) Math.min(Integer.MAX_VALUE, tick + ticks);
  }

  public @Nullable Object decodedOptions() {
    return options.length == 0
        ? null
        : Declared.codec(hosted.game().optionsCodec()).fromBytes(options);
  }
}
