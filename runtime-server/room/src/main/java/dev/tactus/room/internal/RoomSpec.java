package dev.tactus.room.internal;

import dev.tactus.core.internal.Declared;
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

  @Nullable Object decodedOptions() {
    return options.length == 0
        ? null
        : Declared.codec(hosted.game().optionsCodec()).fromBytes(options);
  }
}
