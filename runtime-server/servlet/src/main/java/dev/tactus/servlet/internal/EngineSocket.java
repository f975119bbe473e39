package dev.tactus.servlet.internal;

import dev.tactus.http.spi.Drop;
import io.socket.engineio.server.EngineIoWebSocket;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A WebSocket as Engine.IO wants it. */
final class EngineSocket extends EngineIoWebSocket implements WebSocketEndpoint.Receiver {
  private final WebSocket socket;
  private final Map<String, String> query;
  private volatile @Nullable SocketIoLink link;

  EngineSocket(WebSocket socket, Map<String, String> query) {
    this.socket = socket;
    this.query = query;
  }

  void serve(SocketIoLink served) {
    link = served;
    served.carriedBy(socket);
  }

  @Override
  public Map<String, String> getQuery() {
    return query;
  }

  @Override
  public Map<String, List<String>> getConnectionHeaders() {
    return Map.of();
  }

  @Override
  public void write(String message) {
    socket.send(message);
  }

  @Override
  public void write(byte[] message) {
    socket.send(message);
  }

  @Override
  public void close() {
    socket.closeWhenSent();
  }

  @Override
  public void binary(byte[] message) {
    SocketIoLink served = link;
    if (served != null) {
      served.postHeard(message.length, () -> served.drop(Drop.MALFORMED));
    }
  }

  @Override
  public void text(String message) {
    SocketIoLink served = link;
    if (served != null) {
      served.screen(message).ifPresent(packet -> emit("message", packet));
    }
  }

  @Override
  public void pong() {
    // Engine.IO has pings of its own.
  }

  @Override
  public void disconnected() {
    emit("close");
  }
}
