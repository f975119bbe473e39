package dev.tactus.servlet.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.SocketIoText;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.Caller;
import io.socket.engineio.server.EngineIoSocket;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A link over a Socket.IO session, which may poll, use a WebSocket, or change from one to the
 * other.
 */
final class SocketIoLink extends ServletLink {
  private static final UnaryOperator<byte[]> ENCODING = SocketIoText::encode;

  /** Whether a poll is waiting for its answer. */
  final AtomicBoolean polling = new AtomicBoolean();

  private final EngineIoSocket session;
  private final AtomicBoolean connecting = new AtomicBoolean();
  private final AtomicLong bytesAwaitingPoll = new AtomicLong();
  private volatile @Nullable WebSocket socket;

  SocketIoLink(Site site, Caller peer, Links links, long bytes, EngineIoSocket session) {
    super(site, peer, links, bytes);
    this.session = session;
    session.on("drain", arguments -> bytesAwaitingPoll.set(0));
    session.on("close", arguments -> disconnected());
    // Only the connect packet gets this far, and the library has answered it by now.
    session.on("message", arguments -> post(this::admit));
  }

  void carriedBy(WebSocket carrier) {
    socket = carrier;
  }

  /** Takes a packet from the client, and returns what the library is to get of it, if anything. */
  Optional<String> screen(String whole) {
    boolean connects = whole.startsWith("40") && SocketIoText.isConnect(whole.getBytes(US_ASCII));
    // Without its payload, which the library would parse.
    String packet = connects ? "40" : whole;
    boolean forLibrary =
        switch (packet) {
          case "40" -> !connecting.getAndSet(true);
          case "1", "2probe", "3", "5" -> true; // Close, upgrade probe, pong and upgrade.
          default -> false;
        };
    postHeard(
        whole.length(),
        () -> {
          if (packet.equals("41")) {
            closedByPeer();
          } else if (!forLibrary) {
            received(SocketIoText.decode(packet.getBytes(US_ASCII)));
          }
        });
    return forLibrary ? Optional.of(packet) : Optional.empty();
  }

  @Override
  public void send(Packet packet) {
    byte[] text = packet.encoded(ENCODING);
    bytesAwaitingPoll.addAndGet(text.length + WebSocket.BYTES_AROUND_A_MESSAGE);
    // The library puts back the first character, which says that this is a message.
    String data = new String(text, 1, text.length - 1, US_ASCII);
    try {
      session.send(new io.socket.engineio.server.parser.Packet<>("message", data));
    } catch (IllegalStateException pollHasEnded) {
      disconnected();
    }
  }

  @Override
  public long unsentBytes() {
    WebSocket carrier = socket;
    return bytesAwaitingPoll.get() + (carrier == null ? 0 : carrier.unsentBytes());
  }

  @Override
  protected void ping() {
    // Engine.IO pings by itself, just as often.
  }

  @Override
  protected void sendGoodbye(int closeCode, String reason) {
    WebSocket carrier = socket;
    if (carrier != null) {
      carrier.closeWhenSent(closeCode, reason);
    }
    try {
      session.close();
    } catch (IllegalStateException pollHasEnded) {
      disconnected();
    }
  }

  @Override
  protected void hangUp() {
    WebSocket carrier = socket;
    if (carrier != null) {
      carrier.closeNow();
    }
    disconnected();
  }
}
