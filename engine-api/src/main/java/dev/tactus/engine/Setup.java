package dev.tactus.engine;

import org.jspecify.annotations.Nullable;

/** What a match starts from. */
public final class Setup {
  private final int ticksPerSecond;
  private final @Nullable Object options;

  /** Describes a match with {@code options}, or null for a game that has none. */
  public Setup(int ticksPerSecond, @Nullable Object options) {
    this.ticksPerSecond = ticksPerSecond;
    this.options = options;
  }

  /** Returns the game's tick rate. */
  public int ticksPerSecond() {
    return ticksPerSecond;
  }

  /**
   * Returns the options that the room was created with. A client chose them, so check them, and
   * throw {@link InvalidEvent} to refuse the room.
   */
  public <O> O options(Class<O> type) {
    if (options == null) {
      throw new IllegalStateException("This game has no options. Declare them on Game.Builder.");
    }
    return type.cast(options);
  }
}
