package dev.tactus.core.spi.wire;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One end of a shortcut beside a reliable stream, with no I/O and no clock. Every message still
 * goes by the stream. While the shortcut is open, each datagram also carries all recent messages
 * that the other end has not acknowledged, and that end takes whichever copy comes first. So a lost
 * packet holds nothing up, and the shortcut can open, close or fail at any moment.
 *
 * <p>Messages are numbered by their place in the stream, so it must see all of them from the start.
 */
public final class DatagramCopies {
  /** The deadline when there is nothing to send. */
  public static final double NEVER = Double.POSITIVE_INFINITY;

  /** With its head, a datagram stays under the 1,199 bytes that browsers carry. */
  private static final int MAX_WINDOW_BYTES = 1_000;

  private static final int LENGTH_BYTES = 2;
  private static final double ACKNOWLEDGE_MILLIS = 100;
  private static final double FIRST_SLOW_GAP_MILLIS = 30;
  private static final int MAX_DOUBLINGS = 5;

  private final int quickRepeats;
  private final double quickGapMillis;
  private final ArrayDeque<byte[]> window = new ArrayDeque<>(0);
  private int windowBytes;
  private boolean open;

  private long sent;
  private long streamed;
  private long taken;

  private int repeats;
  private double repeatMillis = NEVER;
  private double acknowledgeMillis = NEVER;

  private int serial;
  private int expectedSerial;
  private int gaps;
  private int gapsAtOtherEnd;
  private double lossMillis = -NEVER;

  private DatagramCopies(int quickRepeats, double quickGapMillis) {
    this.quickRepeats = quickRepeats;
    this.quickGapMillis = quickGapMillis;
  }

  /** An input must make its tick, so it outlasts a burst of three losses within 15 ms. */
  public static DatagramCopies atClient() {
    return new DatagramCopies(3, 5);
  }

  /** The next frame soon repeats this one anyway, and a server pays for every datagram. */
  public static DatagramCopies atServer() {
    return new DatagramCopies(1, 10);
  }

  /** Returns the time that the quick repeats of a message take. */
  public double quickRepeatsMillis() {
    return quickRepeats * quickGapMillis;
  }

  /** Begins to copy messages, and tells the other end so. */
  public void open(double nowMillis) {
    open = true;
    expectedSerial = -1;
    acknowledgeMillis = nowMillis;
  }

  public void close() {
    open = false;
    dropBefore(sent);
    acknowledgeMillis = NEVER;
  }

  /** Notes a message that went into the stream. */
  public void sent(byte[] message, double nowMillis) {
    sent++;
    if (open) {
      window.add(message);
      windowBytes += message.length + LENGTH_BYTES;
      repeats = 0;
      repeatMillis = nowMillis;
      while (windowBytes > MAX_WINDOW_BYTES) {
        dropBefore(sent - window.size() + 1);
      }
    }
  }

  /** Notes a message that came out of the stream, and returns whether it is new. */
  public boolean streamed() {
    boolean isNew = ++streamed > taken;
    taken = Math.max(taken, streamed);
    return isNew;
  }

  /**
   * Reads a datagram, and returns the messages in it that are new and next in order.
   *
   * @throws MalformedData if no honest peer would have sent it
   */
  public List<byte[]> receive(byte[] datagram, double nowMillis) {
    var in = new ByteReader(datagram);
    noteLoss(in.readByte(), in.readByte(), nowMillis);
    dropBefore(in.readLong());
    List<byte[]> fresh = new ArrayList<>();
    for (long number = in.readLong(); in.remaining() > 0; number++) {
      byte[] message = in.readBytes();
      acknowledgeMillis = Math.min(acknowledgeMillis, nowMillis + ACKNOWLEDGE_MILLIS);
      if (number == taken + fresh.size()) {
        fresh.add(message);
      }
    }
    taken += fresh.size();
    return fresh;
  }

  private void noteLoss(int itsSerial, int itsGaps, double nowMillis) {
    if (expectedSerial >= 0 && (itsSerial != expectedSerial || itsGaps != gapsAtOtherEnd)) {
      gaps += itsSerial == expectedSerial ? 0 : 1;
      lossMillis = nowMillis;
    }
    expectedSerial = (itsSerial + 1) & 0xFF;
    gapsAtOtherEnd = itsGaps;
  }

  /** Returns when a datagram was last seen to be lost or out of order, in either direction. */
  public double lossMillis() {
    return lossMillis;
  }

  /** Returns when {@link #poll} next has a datagram, or {@link #NEVER}. */
  public double deadlineMillis() {
    return open ? Math.min(repeatMillis, acknowledgeMillis) : NEVER;
  }

  /** Returns the datagram that is due, if one is. */
  public byte @Nullable [] poll(double nowMillis) {
    if (nowMillis < deadlineMillis()) {
      return null;
    }
    acknowledgeMillis = NEVER;
    if (nowMillis >= repeatMillis) {
      int slowRepeats = Math.min(repeats++ - quickRepeats, MAX_DOUBLINGS);
      repeatMillis =
          nowMillis
              + (slowRepeats < 0 ? quickGapMillis : FIRST_SLOW_GAP_MILLIS * (1 << slowRepeats));
    }
    var out = new ByteWriter();
    out.writeByte(serial++ & 0xFF);
    out.writeByte(gaps & 0xFF);
    out.writeLong(taken);
    out.writeLong(sent - window.size());
    for (byte[] message : window) {
      out.writeBytes(message);
    }
    return out.toByteArray();
  }

  private void dropBefore(long number) {
    while (!window.isEmpty() && sent - window.size() < number) {
      windowBytes -= window.removeFirst().length + LENGTH_BYTES;
    }
    repeatMillis = window.isEmpty() ? NEVER : repeatMillis;
  }
}
