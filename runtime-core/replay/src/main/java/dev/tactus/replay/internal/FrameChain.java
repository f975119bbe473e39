package dev.tactus.replay.internal;

import dev.tactus.engine.codec.ByteReader;
import dev.tactus.engine.codec.ByteWriter;

/**
 * Joins frames that each name their own tick into a run in which each counts from the one before.
 * Only a frame's head changes, so this works for rules whose classes are long gone.
 */
public final class FrameChain {
  // The bits of a frame's first byte that count quiet ticks, as FrameCodec writes them.
  private static final int QUIET_SHIFT = 3;
  private static final int MORE = 7;

  private final ByteWriter out = new ByteWriter();
  private int lastTick;

  /** Begins after the snapshot of {@code tick}. */
  public FrameChain(int tick) {
    lastTick = tick;
  }

  /** Adds a frame that was encoded as if it followed tick 0, unless it is after {@code endTick}. */
  public void add(byte[] frame, int endTick) {
    var in = new ByteReader(frame);
    int head = in.readByte();
    int shortCount = head >> QUIET_SHIFT & MORE;
    int tick = 1 + shortCount + (shortCount == MORE ? in.readUnsigned() : 0);
    if (tick > endTick) {
      return;
    }
    int quiet = tick - lastTick - 1;
    out.writeByte((head & ~(MORE << QUIET_SHIFT)) | Math.min(quiet, MORE) << QUIET_SHIFT);
    if (quiet >= MORE) {
      out.writeUnsigned(quiet - MORE);
    }
    out.writeRaw(frame, frame.length - in.remaining(), in.remaining());
    lastTick = tick;
  }

  /** Returns the tick of the last frame, or of the snapshot if there is none. */
  public int lastTick() {
    return lastTick;
  }

  /** Returns the run. */
  public byte[] toBytes() {
    return out.toByteArray();
  }
}
