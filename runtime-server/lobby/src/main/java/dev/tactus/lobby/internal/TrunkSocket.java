package dev.tactus.lobby.internal;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The dialling end of the WebSocket under a {@link Trunk}. */
final class TrunkSocket implements Link, WebSocket.Listener {
  /** So that a loop which is behind leaves the rest with the sender. */
  private static final int PIECES_AHEAD = 64;

  private final Trunk trunk;
  private final AtomicLong unsentBytes = new AtomicLong();

  /** The JDK takes a message only when it has sent the one before. */
  private CompletableFuture<WebSocket> sent;

  private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();

  TrunkSocket(Trunk trunk) {
    this.trunk = trunk;
    sent = opened;
  }

  @Override
  public void onOpen(WebSocket socket) {
    opened.complete(socket);
    trunk.loop.execute(() -> trunk.start(this));
    socket.request(PIECES_AHEAD);
  }

  @Override
  public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
    byte[] piece = new byte[data.remaining()];
    data.get(piece);
    trunk.received(piece);
    trunk.loop.execute(() -> socket.request(1));
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
    trunk.closed();
    return null;
  }

  @Override
  public void onError(WebSocket socket, Throwable failure) {
    fail(failure);
  }

  void fail(Throwable failure) {
    Throwable cause = Dismissal.unwrap(failure);
    String why =
        cause instanceof WebSocketHandshakeException refused
            ? "it answered " + refused.getResponse().statusCode()
            : cause.toString();
    trunk.loop.execute(() -> trunk.end(why));
  }

  @Override
  public void send(Packet packet) {
    byte[] bytes = packet.bytes();
    unsentBytes.addAndGet(bytes.length);
    sent =
        sent.thenCompose(socket -> socket.sendBinary(ByteBuffer.wrap(bytes), true))
            .whenComplete((socket, failure) -> unsentBytes.addAndGet(-bytes.length));
  }

  @Override
  public long unsentBytes() {
    return unsentBytes.get();
  }

  @Override
  public void close() {
    var unused =
        sent.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""))
            .orTimeout(1, TimeUnit.SECONDS)
            .whenComplete((socket, failure) -> opened.join().abort());
  }
}
