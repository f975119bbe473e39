package dev.tactus.replay.internal;

import dev.tactus.core.internal.FrameCodec;
import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;

/**
 * Joins frames that each name their own tick into a run in which each counts from the one before.
 * Only a frame's head changes, so this works for rules whose classes are long gone.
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
    var in = new ByteReader(frame);
    int head = in.readByte();
    int tick = FrameCodec.readTick(in, head, 0);
    if (tick > endTick) {
      return;
    }
    FrameCodec.writeHead(out, head, tick, lastTick);
    out.writeRaw(frame, frame.length - in.remaining(), in.remaining());
    lastTick = tick;
  }

  /** Returns the tick of the last frame, or of the snapshot if there is none. */
  public int lastTick() {
    return lastTick;
  }
}
