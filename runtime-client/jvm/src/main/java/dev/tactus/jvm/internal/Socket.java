package dev.tactus.jvm.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tactus.core.spi.Authority;
import dev.tactus.core.spi.wire.SocketIoText;
import dev.tactus.jvm.Transport;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** One connection to a server. Any thread may call it; it reports on its event loop. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure ends in a close, which is reported.
public final class Socket {
  /** What happens to a connection. */
  public interface Events {
    void opened(Socket socket);

    /** Counts TCP payload, before any decoding. */
    void arrived(int bytes);

    void received(Socket socket, byte[] message);

    /** Called at most once. */
    void lost(Socket socket, String cause);
  }

  private static final int LINGER_MILLIS = 1000;

  private final EventLoop loop;
  private final Transport transport;
  private final Events events;
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private volatile @Nullable Channel channel;
  private boolean upgraded;
  private String cause = "the server closed the connection";

  public Socket(EventLoop loop, Transport transport, Events events) {
    this.loop = loop;
    this.transport = transport;
    this.events = events;
  }

  /** Starts to connect to the server at an {@code http} or {@code https} base address. */
  public void connect(String address) {
    loop.execute(
        () -> {
          try {
            URI target = ServerUrls.endpoint(address, transport);
            Network.resolve(serverOf(target).host(), serverOf(target).port())
                .thenAcceptAsync(remote -> dial(target, remote), loop)
                .exceptionallyAsync(
                    failure -> {
                      fail(failure);
                      return null;
                    },
                    loop);
          } catch (IllegalArgumentException e) {
            fail(e);
          }
        });
  }

  private static Authority serverOf(URI target) {
    return Authority.parse(target.getAuthority()).orElseThrow();
  }

  private void dial(URI target, InetSocketAddress remote) {
    if (closed.isDone()) {
      return;
    }
    if (remote.isUnresolved()) {
      cause = "there is no host " + serverOf(target).host();
      end();
      return;
    }
    ChannelFuture connecting =
        new Bootstrap()
            .group(loop)
            .channel(NioSocketChannel.class)
            .option(ChannelOption.TCP_NODELAY, true)
            .handler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel opened) throws SSLException {
                    install(opened, target);
                  }
                })
            .connect(remote);
    channel = connecting.channel();
    connecting.addListener(
        done -> {
          if (done.isSuccess()) {
            connecting.channel().closeFuture().addListener(gone -> loop.execute(this::end));
          } else {
            fail(done.cause());
          }
        });
  }

  private void install(Channel opened, URI target) throws SSLException {
    opened.pipeline().addLast(new ByteCounter());
    if (target.getScheme().equals("wss")) {
      opened
          .pipeline()
          .addLast(
              Network.tls()
                  .newHandler(opened.alloc(), serverOf(target).host(), serverOf(target).port()));
    }
    WebSocketClientProtocolConfig config =
        WebSocketClientProtocolConfig.newBuilder()
            .webSocketUri(target)
            .customHeaders(
                new DefaultHttpHeaders().set(HttpHeaderNames.HOST, target.getAuthority()))
            .generateOriginHeader(false)
            .withUTF8Validator(false)
            .maxFramePayloadLength(SocketIoText.MAX_LENGTH)
            .forceCloseTimeoutMillis(LINGER_MILLIS)
            .build();
    opened
        .pipeline()
        .addLast(
            new HttpClientCodec(),
            new HttpObjectAggregator(64 * 1024),
            new WebSocketClientProtocolHandler(config),
            new WebSocketFrameAggregator(SocketIoText.MAX_LENGTH),
            new Reader());
  }

  /** Returns where it is connected to, or null. */
  @Nullable InetSocketAddress server() {
    Channel open = channel;
    return open == null ? null : (InetSocketAddress) open.remoteAddress();
  }

  /** Always queued, so that messages from the loop never overtake those from other threads. */
  public void send(byte[] message) {
    loop.execute(
        () ->
            write(
                transport != Transport.SOCKETIO
                    ? new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message))
                    : new TextWebSocketFrame(
                        Unpooled.wrappedBuffer(SocketIoText.encode(message)))));
  }

  private void write(WebSocketFrame frame) {
    if (channel != null) {
      channel.writeAndFlush(frame);
    }
  }

  /** Closes after what was sent, and returns a future for when it has. */
  public CompletableFuture<Void> close() {
    loop.execute(this::sayGoodbye);
    return closed;
  }

  /** Lets the server hang up: a reset from this end could overtake the last message. */
  private void sayGoodbye() {
    if (upgraded && !closed.isDone()) {
      write(new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE));
      loop.schedule(this::closeNow, LINGER_MILLIS, TimeUnit.MILLISECONDS);
    } else {
      closeNow();
    }
  }

  private void closeNow() {
    if (channel != null && channel.isOpen()) {
      channel.close();
    } else {
      end();
    }
  }

  private void fail(Throwable failure) {
    cause = String.valueOf(failure.getMessage());
    closeNow();
  }

  private void end() {
    if (closed.complete(null)) {
      events.lost(this, cause);
    }
  }

  private final class ByteCounter extends ChannelInboundHandlerAdapter {
    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
      events.arrived(((ByteBuf) bytes).readableBytes());
      context.fireChannelRead(bytes);
    }
  }

  private final class Reader extends SimpleChannelInboundHandler<WebSocketFrame> {
    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (ClientHandshakeStateEvent.HANDSHAKE_COMPLETE.equals(event)) {
        upgraded = true;
        if (transport != Transport.SOCKETIO) {
          events.opened(Socket.this);
        }
      }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
      byte[] bytes = ByteBufUtil.getBytes(frame.content());
      byte[] message = transport != Transport.SOCKETIO ? bytes : SocketIoText.decode(bytes);
      if (message == null) {
        keepSession(new String(bytes, US_ASCII));
      } else {
        events.received(Socket.this, message);
      }
    }

    /** All of Socket.IO that one event on one WebSocket needs, without threads of its own. */
    private void keepSession(String packet) {
      if (packet.startsWith("0")) {
        write(new TextWebSocketFrame("40")); // Open: connect to the main namespace.
      } else if (packet.startsWith("40")) {
        events.opened(Socket.this);
      } else if (packet.equals("2")) {
        write(new TextWebSocketFrame("3")); // Ping: pong.
      } else {
        closeNow();
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
      fail(failure);
    }
  }
}
