package dev.tactus.replay.spi;

import dev.tactus.engine.Game;
import dev.tactus.engine.codec.Codec;
import dev.tactus.replay.ReplayException;
import java.util.List;

/** What a replay file holds. Ticks never fall from one segment to the next. */
public record Recording(String game, String room, List<Part> parts) {
  /** The rules of a part. The schema of server events is empty if the game has none. */
  public record Rules(
      long fingerprint,
      int ticksPerSecond,
      String stateSchema,
      String inputSchema,
      String serverEventSchema) {

    boolean hasEventsOf(Game<?, ?> game) {
      Codec<?> serverEvents = game.serverEventCodec();
      return inputSchema.equals(game.inputCodec().schema().text())
          && serverEventSchema.equals(serverEvents == null ? "" : serverEvents.schema().text());
    }

    /** Returns the fingerprint as addresses and messages show it. */
    String name() {
      String digits = Long.toHexString(fingerprint);
      return "0".repeat(16 - digits.length()) + digits;
    }
  }

  /** Segments under the same rules, each of which leads to the snapshot of the next. */
  public record Part(Rules rules, List<Segment> segments, int lastTick) {
    public int firstTick() {
      return segments.get(0).tick;
    }
  }

  /** The state after {@code tick} with its hash, and the frames up to the next segment. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Segment(int tick, int hash, byte[] state, byte[] frames) {}

  void requireGame(Game<?, ?> expected) {
    if (!game.equals(expected.name())) {
      throw new ReplayException(
          "This is a replay of " + game + ", not of " + expected.name() + ".");
    }
  }
}
