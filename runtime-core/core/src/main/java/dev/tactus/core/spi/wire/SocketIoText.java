package dev.tactus.core.spi.wire;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** A message as Socket.IO carries it: the event {@code t}, with one argument in base64. */
public final class SocketIoText {
  private static final byte[] START = "42[\"t\",\"".getBytes(US_ASCII);
  private static final byte[] END = "\"]".getBytes(US_ASCII);

  /** The length of the longest message's text. */
  public static final int MAX_LENGTH =
      START.length + (Link.MAX_MESSAGE_BYTES + 2) / 3 * 4 + END.length;

  private SocketIoText() {}

  /** Returns the Engine.IO packet, in ASCII. */
  public static byte[] encode(byte[] message) {
    byte[] base64 = Base64.getEncoder().encode(message);
    ByteBuffer text = ByteBuffer.allocate(START.length + base64.length + END.length);
    return text.put(START).put(base64).put(END).array();
  }

  /**
   * Returns whether a packet connects to the main namespace. It may bring a payload, for logins.
   */
  public static boolean isConnect(byte[] text) {
    return text.length >= 2
        && text[0] == '4'
        && text[1] == '0'
        && (text.length == 2 || text[2] == '{');
  }

  /** Returns the message in an Engine.IO packet, or null if it is any other packet. */
  public static byte @Nullable [] decode(byte[] text) {
    int end = text.length - END.length;
    if (end < START.length
        || !Arrays.equals(text, 0, START.length, START, 0, START.length)
        || !Arrays.equals(text, end, text.length, END, 0, END.length)) {
      return null;
    }
    try {
      return Base64.getDecoder().decode(Arrays.copyOfRange(text, START.length, end));
    } catch (IllegalArgumentException notBase64) {
      return null;
    }
  }
}
