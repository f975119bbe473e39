package dev.tactus.servlet.internal;

import dev.tactus.core.spi.wire.Packet;
import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.Caller;

/** A link over plain WebSocket: one binary message each. */
final class PlainLink extends ServletLink implements WebSocketEndpoint.Receiver {
  private final WebSocket socket;

  PlainLink(Site site, Caller peer, Links links, WebSocket socket) {
    super(site, peer, links, 0);
    this.socket = socket;
  }

  @Override
  public void send(Packet packet) {
    socket.send(packet.bytes());
  }

  @Override
  public long unsentBytes() {
    return socket.unsentBytes();
  }

  @Override
  protected void ping() {
    socket.ping();
  }

  @Override
  protected void sendGoodbye(int closeCode, String reason) {
    socket.closeWhenSent(closeCode, reason);
  }

  @Override
  protected void hangUp() {
    socket.closeNow();
    disconnected();
  }

  @Override
  public void binary(byte[] message) {
    postHeard(message.length, () -> received(message));
  }

  @Override
  public void text(String message) {
    postHeard(message.length(), () -> drop(Drop.MALFORMED));
  }

  @Override
  public void pong() {
    postHeard(0, () -> {});
  }
}
