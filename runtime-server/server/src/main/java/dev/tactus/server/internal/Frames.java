package dev.tactus.server.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tactus.core.spi.wire.SocketIoText;
import java.nio.ByteBuffer;
import java.util.function.UnaryOperator;

/**
 * Builds whole WebSocket frames. A server's frames are not masked, so one array serves every client
 * in a room.
 */
final class Frames {
  private static final int FINAL = 0x80;
  private static final int TEXT_OPCODE = 1;
  private static final int BINARY_OPCODE = 2;
  private static final int CLOSE_OPCODE = 8;
  private static final int PING_OPCODE = 9;
  private static final int PONG_OPCODE = 10;

  static final UnaryOperator<byte[]> BINARY = message -> frame(BINARY_OPCODE, message);
  static final UnaryOperator<byte[]> SOCKET_IO =
      message -> frame(TEXT_OPCODE, SocketIoText.encode(message));

  private Frames() {}

  static byte[] ping() {
    return frame(PING_OPCODE, new byte[0]);
  }

  static byte[] pong(byte[] payload) {
    return frame(PONG_OPCODE, payload);
  }

  static byte[] close(int code, String reason) {
    byte[] text = reason.getBytes(US_ASCII);
    return frame(
        CLOSE_OPCODE,
        ByteBuffer.allocate(2 + text.length).putShort((short) code).put(text).array());
  }

  private static byte[] frame(int opcode, byte[] payload) {
    int length = payload.length;
    int extraLengthBytes = length < 126 ? 0 : length <= 0xFFFF ? 2 : 8;
    ByteBuffer frame = ByteBuffer.allocate(2 + extraLengthBytes + length);
    frame.put((byte) (FINAL | opcode));
    switch (extraLengthBytes) {
      case 0 -> frame.put((byte) length);
      case 2 -> frame.put((byte) 126).putShort((short) length);
      default -> frame.put((byte) 127).putLong(length);
    }
    return frame.put(payload).array();
  }
}
