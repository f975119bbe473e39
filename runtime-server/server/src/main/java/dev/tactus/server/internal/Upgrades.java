package dev.tactus.server.internal;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.SocketIoText;
import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.Site;
import dev.tactus.http.spi.SiteRequest;
import dev.tactus.http.spi.SiteResponse;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns HTTP connections into players' links. */
final class Upgrades {
  private static final WebSocketDecoderConfig DECODER =
      WebSocketDecoderConfig.newBuilder()
          .maxFramePayloadLength(Link.MAX_MESSAGE_BYTES)
          .closeOnProtocolViolation(false)
          .build();

  private final Site site;
  private final Map<EventLoop, LoopLinks> loops;
  private final DatagramTickets tickets;
  private @Nullable NettySocketIo socketIo;

  Upgrades(Site site, Map<EventLoop, LoopLinks> loops, DatagramTickets tickets) {
    this.tickets = tickets;
    this.site = site;
    this.loops = loops;
  }

  Optional<SiteResponse> refusal(SiteRequest request) {
    if (request.path().equals(SiteRequest.SOCKET_IO) && !NettySocketIo.supports(request.query())) {
      return Optional.of(
          SiteResponse.error(
              400,
              "This server takes Socket.IO 3 or later, over WebSocket alone:"
                  + " connect with transports: ['websocket']."));
    }
    return request.refusalAsWebSocket().or(() -> site.callers().refusal(request.peer()));
  }

  void accept(Channel channel, InputMeter meter, FullHttpRequest message, SiteRequest request) {
    // Netty is stricter about this header than the refusal was, and would throw.
    message.headers().set(HttpHeaderNames.CONNECTION, HttpHeaderValues.UPGRADE);
    if (request.path().equals(SiteRequest.WEB_SOCKET)) {
      var link = new NettyLink(site, request.peer(), channel, loops, tickets, Frames.BINARY);
      read(channel, meter, request, new MessageReader.Binary(link), Link.MAX_MESSAGE_BYTES);
      new WebSocketServerHandshaker13(null, null, DECODER)
          .handshake(channel, message)
          .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
      link.admit();
    } else {
      var link = new NettyLink(site, request.peer(), channel, loops, tickets, Frames.SOCKET_IO);
      var reader = new MessageReader.SocketIoEvents(link);
      read(channel, meter, request, reader, SocketIoText.MAX_LENGTH);
      socketIo().handshake(channel.pipeline(), reader, message);
    }
  }

  /** Most servers never need it, and it would take a tenth of their start. */
  private synchronized NettySocketIo socketIo() {
    if (socketIo == null) {
      socketIo = new NettySocketIo();
    }
    return socketIo;
  }

  synchronized void stop() {
    if (socketIo != null) {
      socketIo.stop();
    }
  }

  private void read(
      Channel channel, InputMeter meter, SiteRequest request, MessageReader reader, int maxBytes) {
    NettyLink link = reader.link;
    meter.upgraded(site.payer(request.peer()), () -> link.drop(Drop.MEMORY));
    channel
        .pipeline()
        .addLast(new FrameGuard(link, meter), new WebSocketFrameAggregator(maxBytes), reader);
  }
}
