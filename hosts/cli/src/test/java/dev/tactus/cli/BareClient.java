package dev.tactus.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.server.fixture.Hoard;
import dev.tactus.server.fixture.HoardEngine;
import dev.tactus.server.fixture.Hoard_OptionsCodec;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.UUID;

/** A socket from a second loopback address to the test's server. It moves only when pumped. */
final class BareClient {
  private static final long FINGERPRINT = Fingerprint.of(HoardEngine.GAME);
  private static final byte WELCOME = (byte) 0x83;
  private static final int FINAL_BINARY = 0x82;

  private final SocketChannel channel = SocketChannel.open();
  private final ArrayDeque<ByteBuffer> unsent = new ArrayDeque<>();
  private final ArrayDeque<ByteBuffer> frames = new ArrayDeque<>();
  private final ByteBuffer input = ByteBuffer.allocate(40 * 1024);
  private boolean upgraded;
  private boolean reads = true;
  private Runnable onWelcome = () -> {};
  private int submitted;

  BareClient(int port) throws IOException {
    channel.setOption(StandardSocketOptions.SO_RCVBUF, 4096);
    channel.setOption(StandardSocketOptions.SO_LINGER, 0);
    channel.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 2}), 0));
    channel.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    channel.configureBlocking(false);
  }

  BareClient write(String text) {
    unsent.add(ByteBuffer.wrap(text.getBytes(US_ASCII)));
    return this;
  }

  BareClient get(String path, String headers) {
    return write("GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + headers + "\r\n");
  }

  BareClient upgrade(String headers) {
    return get(
        "/ws",
        headers
            + "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
  }

  /** Writes a frame under a mask of zeros, but for its last {@code missingBytes}. */
  BareClient frame(int firstByte, byte[] payload, int missingBytes) {
    ByteBuffer frame = ByteBuffer.allocate(8 + payload.length).put((byte) firstByte);
    if (payload.length < 126) {
      frame.put((byte) (0x80 | payload.length));
    } else {
      frame.put((byte) (0x80 | 126)).putShort((short) payload.length);
    }
    frames.add(frame.putInt(0).put(payload, 0, payload.length - missingBytes).flip());
    return this;
  }

  BareClient send(ClientMessage message) {
    return frame(FINAL_BINARY, message.toBytes(), 0);
  }

  BareClient hello(String room, int ballastBytes, String token, boolean spectator) {
    return send(
        new ClientMessage.Hello(
            "hoard",
            FINGERPRINT,
            Seating.joinOrCreate(room),
            Hoard_OptionsCodec.INSTANCE.toBytes(new Hoard.Options(ballastBytes)),
            "Heavy",
            UUID.randomUUID().toString(),
            /* device= */ "",
            token,
            spectator,
            /* resuming= */ false));
  }

  /** Takes a seat, and once it is welcomed does {@code next}. */
  BareClient play(String room, Runnable next) {
    onWelcome = next;
    return upgrade("").hello(room, 0, "", /* spectator= */ false);
  }

  void submit(Hoard.Move move, int times) {
    byte[] payload = HoardEngine.GAME.inputCodec().toBytes(move);
    for (int count = 0; count < times; count++) {
      send(new Submit(++submitted, Submit.Kind.INPUT, 0, payload));
    }
  }

  /** Has it read nothing after the head of the response. */
  BareClient neverRead() {
    reads = false;
    return this;
  }

  /** Moves what it can in both directions, and returns whether the socket is still open. */
  boolean pump() {
    while (upgraded && !frames.isEmpty()) {
      unsent.add(frames.remove());
    }
    try {
      while (!unsent.isEmpty() && channel.write(unsent.element()) > 0) {
        if (!unsent.element().hasRemaining()) {
          unsent.remove();
        }
      }
      for (int turns = 0; (reads || !upgraded) && turns < 16; turns++) {
        int count = channel.read(input);
        if (count <= 0) {
          return count == 0;
        }
        takeFrames();
      }
      return true;
    } catch (IOException dropped) {
      return false;
    }
  }

  private void takeFrames() {
    input.flip();
    if (!upgraded) {
      int end = new String(input.array(), 0, input.limit(), US_ASCII).indexOf("\r\n\r\n");
      upgraded = end >= 0;
      input.position(upgraded ? end + 4 : 0);
    }
    while (upgraded && reads && input.remaining() >= 4) {
      int at = input.position();
      int start = at + (input.get(at + 1) == 126 ? 4 : 2);
      int end = start + (start - at == 4 ? input.getChar(at + 2) : input.get(at + 1));
      if (end > input.limit()) {
        break;
      }
      if (input.get(at) == (byte) FINAL_BINARY && input.get(start) == WELCOME) {
        onWelcome.run();
      }
      input.position(end);
    }
    input.compact();
  }

  void close() {
    try {
      channel.close();
    } catch (IOException alreadyGone) {
      // That was the aim.
    }
  }
}
