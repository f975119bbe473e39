package dev.tactus.lobby.internal;

import com.sun.management.ThreadMXBean;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
import java.lang.management.ManagementFactory;

/**
 * Keeps a room's holding in step with its size.
 *
 * <p>An encoded state may take twenty times as much on the heap, so it is weighed by what decoding
 * it allocates. A room cannot have grown by more than its ticks have allocated, and that says when
 * to weigh it again, at a cost in proportion to theirs.
 */
final class RoomWeight {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** The state and its two checkpoints. */
  private static final int STATES = 3;

  /** A snapshot on its way to the store, and one being made. */
  private static final int ENCODINGS = 2;

  private static final int ROOM_BYTES = 5 * 1024;
  private static final int SEAT_BYTES = 1024;
  private static final int LEAVER_BYTES = 256;
  private static final int SMALL_OBJECT_BYTES = 96;
  private static final int MIN_STEP_BYTES = 16 * 1024;

  private final Budget.Holding holding;
  private final RoomDriver<?, ?> driver;
  private long bytes;

  /** Its weight when its address could last afford it. */
  private long affordedBytes;

  private long allocatedSinceBytes;
  private int measuredLength;
  private long measuredBytes;

  RoomWeight(Budget.Holding holding, RoomDriver<?, ?> driver) {
    this.holding = holding;
    this.driver = driver;
    weigh();
    affordedBytes = bytes;
  }

  /** Returns all that this thread has ever allocated. */
  static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  /** Counts what the room's ticks allocated, and returns false if it has outgrown the budget. */
  boolean fitsAfter(long allocatedBytes) {
    allocatedSinceBytes += allocatedBytes;
    if (allocatedSinceBytes < Math.max(MIN_STEP_BYTES, bytes / 2) || !driver.isOpen()) {
      return true;
    }
    allocatedSinceBytes = 0;
    try {
      weigh();
    } catch (RuntimeException | Error thrown) {
      // The room's next snapshot meets the same, where it harms that room alone.
      return true;
    }
    if (bytes > affordedBytes + affordedBytes / 8 && holding.isOverdrawn()) {
      return false;
    }
    affordedBytes = bytes > affordedBytes + affordedBytes / 8 ? bytes : affordedBytes;
    return true;
  }

  void release() {
    holding.close();
  }

  private void weigh() {
    RoomImage image = driver.image();
    long weight =
        ROOM_BYTES
            + STATES * heapBytesOf(image.state())
            + (long) ENCODINGS * image.state().length
            + image.options().length
            + driver.recentFrameBytes()
            + (long) SMALL_OBJECT_BYTES * (image.barred().size() + image.reservations().size())
            + (image.match() == null ? 0 : (long) LEAVER_BYTES * image.match().leavers().size())
            + (image.referee() == null ? 0 : 8L * image.referee().secrets().length);
    for (SeatImage seat : image.seats()) {
      weight += SEAT_BYTES;
      for (Outcome refusal : seat.refusals()) {
        weight += SMALL_OBJECT_BYTES + refusal.refusal().length();
      }
      for (byte[] message : seat.messages()) {
        weight += SMALL_OBJECT_BYTES + message.length;
      }
    }
    // In steps, so that a room of steady size leaves the budget's lock alone.
    if (Math.abs(weight - bytes) > bytes / 16) {
      holding.adjust(weight - bytes);
      bytes = weight;
    }
  }

  private long heapBytesOf(byte[] state) {
    if (Math.abs(state.length - measuredLength) > measuredLength / 8) {
      measuredBytes = allocatedToDecode(state);
      if (measuredBytes > 32L * state.length) {
        // Loading the codec's classes may have been most of that.
        measuredBytes = allocatedToDecode(state);
      }
      measuredLength = state.length;
    }
    return Math.max(state.length, measuredBytes * state.length / measuredLength);
  }

  private long allocatedToDecode(byte[] state) {
    StateCodec<?> codec = driver.spec().hosted().game().stateCodec();
    long beforeBytes = allocatedBytes();
    var unused = codec.fromBytes(state);
    return allocatedBytes() - beforeBytes;
  }
}
