package dev.tactus.examples.tumble.rules;

import dev.tactus.engine.Game;
import dev.tactus.engine.Message;

/** Drones stack crates on their piers, and knock over each other's. The physics is dyn4j's. */
public final class Tumble {
  public static final int TICKS_PER_SECOND = 30;

  public static final Game<Harbour, Stick> GAME =
      Game.builder("tumble", HarbourCodec.INSTANCE, StickCodec.INSTANCE)
          .engine(new TumbleEngine())
          .ticksPerSecond(TICKS_PER_SECOND)
          .players(2, 4)
          .options(Tumble_OptionsCodec.INSTANCE, new Options(120))
          .build();

  /** What the creator of a room may choose. */
  @Message
  public record Options(int seconds) {}

  private Tumble() {}
}
