package dev.tactus.server.internal;

import com.corundumstudio.socketio.Configuration;
import com.corundumstudio.socketio.SocketIOChannelInitializer;
import com.corundumstudio.socketio.Transport;
import com.corundumstudio.socketio.namespace.Namespace;
import com.corundumstudio.socketio.namespace.NamespacesHub;
import com.corundumstudio.socketio.protocol.JacksonJsonSupport;
import dev.tactus.core.spi.wire.SocketIoText;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.Map;

/**
 * Has netty-socketio run the Socket.IO session: its handshake, its id and its pings. Game messages
 * go around it, so that they are encoded once for a room and never reach its log.
 */
final class NettySocketIo extends SocketIOChannelInitializer {
  /** Long, because a page's script answers these pings. WebSocket pings find dead peers sooner. */
  private static final int PING_TIMEOUT_MILLIS = 120_000;

  NettySocketIo() {
    var configuration = new Configuration();
    configuration.setJsonSupport(new JacksonJsonSupport());
    configuration.setTransports(Transport.WEBSOCKET);
    configuration.setRandomSession(true);
    configuration.setHttpCompression(false);
    // With compression, a small frame could unfold past the limit.
    configuration.setWebsocketCompression(false);
    configuration.setMaxFramePayloadLength(SocketIoText.MAX_LENGTH);
    configuration.setPingTimeout(PING_TIMEOUT_MILLIS);
    var namespaces = new NamespacesHub(configuration);
    namespaces.create(Namespace.DEFAULT_NAME);
    start(configuration, namespaces);
  }

  /** The library's polling loses packets, and its upgrade from polling can hang. */
  static boolean supports(Map<String, String> query) {
    return "4".equals(query.get("EIO"))
        && "websocket".equals(query.get("transport"))
        && !query.containsKey("sid");
  }

  /** Adds the library's handlers after {@code last}, and passes them the request. */
  void handshake(ChannelPipeline pipeline, ChannelHandler last, FullHttpRequest request) {
    addSocketioHandlers(pipeline);
    pipeline.remove(HTTP_REQUEST_DECODER);
    pipeline.remove(HTTP_AGGREGATOR);
    pipeline.remove(HTTP_ENCODER);
    // The library's debug log shows every header.
    request.headers().remove(HttpHeaderNames.COOKIE).remove(HttpHeaderNames.AUTHORIZATION);
    pipeline.context(last).fireChannelRead(request.retain());
  }
}
