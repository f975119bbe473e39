package dev.tactus.replay.spi;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.engine.codec.spi.ByteWriter;

/**
 * Joins frames that each name their own tick into a run in which each counts from the one before.
 */
public final class FrameChain {
  private int lastTick;

  /** Begins after the snapshot of {@code tick}. */
  public FrameChain(int tick) {
    lastTick = tick;
  }

  /**
   * Writes a frame that was encoded as if it followed tick 0, unless it is after {@code endTick}.
   */
  public void add(ByteWriter out, byte[] frame, int endTick) {

    int tick = FrameCodec.tickOf(frame);
    if (tick <= endTick) {
      FrameCodec.writeAfter(out, frame, lastTick);
      lastTick = tick;
    }
  }

  /** Returns the tick of the last frame, or of the snapshot if there is none. */
  public int lastTick() {
    return lastTick;
  }
}
