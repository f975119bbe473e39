package dev.tactus.core.spi.wire;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts long messages so that every transport and proxy passes them, and joins them again. */
public final class Parts {
  /** The most that a client collects for one message. */
  public static final int MAX_JOINED_BYTES = 256 * 1024 * 1024;

  private ByteWriter collected = new ByteWriter();

  /** Returns the packets that carry {@code message}: itself, if it is short enough. */
  public static List<Packet> packets(byte[] message) {
    if (message.length <= Protocol.PART_BYTES) {
      return List.of(new Packet(message));
    }
    List<byte[]> pieces = cut(message);
    List<Packet> packets = new ArrayList<>();
    for (byte[] piece : pieces) {
      boolean last = packets.size() == pieces.size() - 1;
      packets.add(new Packet(new ServerMessage.Part(last, piece).toBytes()));
    }
    return packets;
  }

  public static List<byte[]> cut(byte[] whole) {
    List<byte[]> pieces = new ArrayList<>();
    for (int at = 0; at < whole.length; at += Protocol.PART_BYTES) {
      pieces.add(Arrays.copyOfRange(whole, at, Math.min(whole.length, at + Protocol.PART_BYTES)));
    }
    return pieces;
  }

  /** Collects {@code part}, and returns the whole message if that was its last. */
  public byte @Nullable [] add(ServerMessage.Part part) {
    if (part.bytes().length > MAX_JOINED_BYTES - collected.size()) {
      throw new MalformedData("A message is longer than " + MAX_JOINED_BYTES + " bytes");
    }
    collected.writeAll(part.bytes());
    if (!part.last()) {
      return null;
    }
    byte[] whole = collected.toByteArray();
    collected = new ByteWriter();
    return whole;
  }
}
