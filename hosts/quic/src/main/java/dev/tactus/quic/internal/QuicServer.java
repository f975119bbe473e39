package dev.tactus.quic.internal;

import dev.tactus.lobby.Receiver;
import dev.tactus.server.spi.DatagramServer;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.http3.Http3ServerConnectionHandler;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.ReferenceCountUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;

/** The UDP port. It has a thread of its own, so that handshakes make no tick late. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure ends in a close.
public final class QuicServer implements DatagramServer {
  /** All clients share one socket, and take what overflows it for a lossy link. */
  private static final int RECEIVE_BUFFER_BYTES = 4 << 20;

  private static final int PACKET_BYTES = 2_048;
  private static final int HANDSHAKE_SECONDS = 7;

  private final EventLoopGroup thread =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("tactus-datagrams", true), NioIoHandler.newFactory());
  private volatile ShortCertificate certificate = ShortCertificate.make(Instant.now());

  @Override
  public void bind(InetSocketAddress address, Admissions admissions) {
    var shedding = new LoadShedding(System::nanoTime);
    ChannelHandler codec =
        WebTransportPath.configure(Http3.newQuicServerCodecBuilder())
            .sslEngineProvider(channel -> certificate.context().newEngine(channel.alloc()))
            .tokenHandler(new RetryTokens())
            .handler(
                new ChannelInitializer<QuicChannel>() {
                  @Override
                  protected void initChannel(QuicChannel connection) {
                    shedding.add(connection);
                    accept(connection, admissions);
                  }
                })
            .build();
    ChannelFuture binding =
        new Bootstrap()
            .group(thread)
            .channel(NioDatagramChannel.class)
            .option(ChannelOption.SO_RCVBUF, RECEIVE_BUFFER_BYTES)
            .option(
                ChannelOption.RECVBUF_ALLOCATOR,
                new FixedRecvByteBufAllocator(PACKET_BYTES)
                    .maxMessagesPerRead(LoadShedding.PACKETS_PER_READ))
            .handler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel port) {
                    var filter =
                        new FirstPacketFilter(
                            () -> admissions.expectsAnyone() && !shedding.isFull());
                    port.pipeline().addLast(shedding, filter, codec, new Silence());
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!binding.isSuccess()) {
      close();
      throw new IllegalStateException(binding.cause().getMessage(), binding.cause());
    }
  }

  private static void accept(QuicChannel connection, Admissions admissions) {
    Runnable giveBack =
        connection.remoteSocketAddress() instanceof InetSocketAddress from
            ? admissions.admit(from.getAddress())
            : null;
    if (giveBack == null) {
      connection.close();
      return;
    }
    Future<?> timeout =
        connection
            .eventLoop()
            .schedule(() -> connection.close(), HANDSHAKE_SECONDS, TimeUnit.SECONDS);
    connection.closeFuture().addListener(closed -> giveBack.run());
    var path = new WebTransportPath();
    BiPredicate<Channel, Http3Headers> opensSession =
        (stream, request) -> {
          boolean isSession =
              HttpMethod.CONNECT.asciiName().contentEquals(request.method())
                  && WebTransportPath.PROTOCOL.contentEquals(String.valueOf(request.protocol()))
                  && timeout.cancel(false);
          String target = String.valueOf(request.path());
          Receiver receiver =
              isSession
                  ? admissions.redeem(target.substring(target.lastIndexOf('/') + 1), path)
                  : null;
          if (receiver != null) {
            var answer = new DefaultHttp3HeadersFrame();
            answer.headers().status(HttpResponseStatus.OK.codeAsText());
            stream.writeAndFlush(answer);
            path.open(connection, receiver::received);
            connection.closeFuture().addListener(closed -> receiver.closed());
          }
          return receiver != null;
        };
    ChannelHandler requests =
        new ChannelInitializer<QuicStreamChannel>() {
          @Override
          protected void initChannel(QuicStreamChannel stream) {
            stream.pipeline().addLast(new SessionRequest(opensSession));
          }
        };
    connection
        .pipeline()
        .addLast(
            new Http3ServerConnectionHandler(
                requests, null, null, WebTransportPath.settings(), true),
            path);
  }

  @Override
  public byte[] certificateHash() {
    if (Instant.now().isAfter(certificate.renewAt())) {
      certificate = ShortCertificate.make(Instant.now());
    }
    return certificate.hash();
  }

  @Override
  public void close() {
    thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
  }

  /** Netty answers any packet that could begin a connection, however short it is. */
  private static final class FirstPacketFilter extends ChannelInboundHandlerAdapter {
    private static final int LONG_HEADER = 0x80;
    private static final int TYPE_BITS = 0x30;
    private static final int VERSION = 1;
    private static final int MIN_FIRST_BYTES = 1_200;

    private final BooleanSupplier takesNewcomers;

    FirstPacketFilter(BooleanSupplier takesNewcomers) {
      this.takesNewcomers = takesNewcomers;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object packet) {
      if (passes(((DatagramPacket) packet).content())) {
        context.fireChannelRead(packet);
      } else {
        ReferenceCountUtil.release(packet);
      }
    }

    private boolean passes(ByteBuf bytes) {
      if (bytes.readableBytes() <= 1 + Integer.BYTES) {
        return false;
      }
      int head = bytes.getByte(bytes.readerIndex());
      return (head & LONG_HEADER) == 0
          || (bytes.getInt(bytes.readerIndex() + 1) == VERSION
              && ((head & TYPE_BITS) != 0
                  || (bytes.readableBytes() >= MIN_FIRST_BYTES && takesNewcomers.getAsBoolean())));
    }
  }

  /** Keeps what strangers send out of the log. */
  static final class Silence extends ChannelInboundHandlerAdapter {
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {}
  }
}
