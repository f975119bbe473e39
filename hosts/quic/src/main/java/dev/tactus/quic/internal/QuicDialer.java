package dev.tactus.quic.internal;

import dev.tactus.core.spi.wire.DatagramPath;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import dev.tactus.jvm.spi.DatagramDialer;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3ClientConnectionHandler;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.ssl.util.FingerprintTrustManagerFactory;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens a session as a browser does, so that a server has one kind of datagram client. */
@SuppressWarnings("FutureReturnValueIgnored") // A path that fails stays silent.
public final class QuicDialer implements DatagramDialer {
  private static final Logger LOG = LoggerFactory.getLogger(QuicDialer.class);

  @Override
  public DatagramPath dial(
      EventLoop loop, InetSocketAddress server, DatagramOffer offer, Consumer<byte[]> receiver) {
    var path = new WebTransportPath();
    if (!Quic.isAvailable()) {
      LOG.warn("This machine has no datagrams: {}", Quic.unavailabilityCause().toString());
      return path;
    }
    QuicSslContext trust =
        QuicSslContextBuilder.forClient()
            .trustManager(
                FingerprintTrustManagerFactory.builder("SHA-256")
                    .fingerprints(HexFormat.of().formatHex(offer.certificateHash()))
                    .build())
            .endpointIdentificationAlgorithm(null)
            .applicationProtocols(Http3.supportedApplicationProtocols())
            .build();
    ChannelFuture socket =
        new Bootstrap()
            .group(loop)
            .channel(NioDatagramChannel.class)
            .handler(
                WebTransportPath.configure(Http3.newQuicClientCodecBuilder())
                    .sslContext(trust)
                    .build())
            .connect(server);
    socket.addListener(
        connected -> {
          if (connected.isSuccess()) {
            socket.channel().pipeline().addLast(new QuicServer.Silence());
            connect(socket.channel(), server, offer.ticket(), path, receiver);
          }
        });
    return new DatagramPath() {
      @Override
      public void send(byte[] datagram) {
        path.send(datagram);
      }

      @Override
      public void close() {
        path.close();
        loop.execute(() -> socket.channel().close());
      }
    };
  }

  private static void connect(
      Channel socket,
      InetSocketAddress server,
      String ticket,
      WebTransportPath path,
      Consumer<byte[]> receiver) {
    var request = new DefaultHttp3HeadersFrame();
    request
        .headers()
        .method(HttpMethod.CONNECT.asciiName())
        .protocol(WebTransportPath.PROTOCOL)
        .scheme("https")
        .authority(NetUtil.toSocketAddressString(server))
        .path("/" + ticket);
    var answer =
        new SessionRequest(
            (stream, headers) -> {
              path.open(stream.parent(), receiver);
              return HttpResponseStatus.OK.codeAsText().contentEquals(headers.status());
            });
    Future<QuicChannel> connecting =
        QuicChannel.newBootstrap(socket)
            .handler(
                new Http3ClientConnectionHandler(
                    null, null, null, WebTransportPath.settings(), true))
            .remoteAddress(server)
            .connect();
    connecting.addListener(
        connected -> {
          if (connected.isSuccess()) {
            connecting.getNow().pipeline().addLast(path);
            Future<QuicStreamChannel> stream = Http3.newRequestStream(connecting.getNow(), answer);
            stream.addListener(
                opened -> {
                  if (opened.isSuccess()) {
                    stream.getNow().writeAndFlush(request);
                  }
                });
          }
        });
  }
}
