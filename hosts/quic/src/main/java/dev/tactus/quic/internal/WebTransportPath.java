package dev.tactus.quic.internal;

import dev.tactus.core.spi.wire.DatagramPath;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http3.DefaultHttp3SettingsFrame;
import io.netty.handler.codec.http3.Http3Settings;
import io.netty.handler.codec.http3.Http3SettingsFrame;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One end of a WebTransport session that carries only datagrams. A connection has one session,
 * which its first request opens.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A datagram may be lost, and a close cannot fail.
final class WebTransportPath extends SimpleChannelInboundHandler<ByteBuf> implements DatagramPath {
  static final String PROTOCOL = "webtransport";

  /** The first request's stream, divided by four, begins each datagram. */
  static final byte SESSION = 0;

  private static final int MAX_QUEUED_DATAGRAMS = 16;
  private static final int IDLE_SECONDS = 10;
  private static final int STREAM_BYTES = 4 * 1024;
  private static final int UNIDIRECTIONAL_STREAMS = 8;

  /** What browsers look for, by the draft that they follow: 2, 7, and 13 or later. */
  private static final List<Long> SESSION_SETTINGS = List.of(0x2b603742L, 0xc671706aL, 0x14e9cd29L);

  private final Semaphore unsent = new Semaphore(MAX_QUEUED_DATAGRAMS);
  private Consumer<byte[]> receiver = datagram -> {};
  private volatile @Nullable Channel connection;

  /** Sets what both ends of a connection share. */
  static <B extends QuicCodecBuilder<B>> B configure(B codec) {
    return codec
        .datagram(MAX_QUEUED_DATAGRAMS, MAX_QUEUED_DATAGRAMS)
        .maxIdleTimeout(IDLE_SECONDS, TimeUnit.SECONDS)
        .initialMaxData(4 * STREAM_BYTES)
        .initialMaxStreamDataBidirectionalLocal(STREAM_BYTES)
        .initialMaxStreamDataBidirectionalRemote(STREAM_BYTES)
        .initialMaxStreamDataUnidirectional(STREAM_BYTES)
        .initialMaxStreamsBidirectional(1)
        .initialMaxStreamsUnidirectional(UNIDIRECTIONAL_STREAMS);
  }

  static Http3SettingsFrame settings() {
    Http3Settings settings =
        new Http3Settings((id, value) -> true)
            .enableConnectProtocol(true)
            .enableH3Datagram(true)
            .maxFieldSectionSize(STREAM_BYTES);
    SESSION_SETTINGS.forEach(id -> settings.put(id, 1L));
    return new DefaultHttp3SettingsFrame(settings);
  }

  /** Lets datagrams pass. Call it on the connection's loop. */
  void open(Channel opened, Consumer<byte[]> receiver) {
    this.receiver = receiver;
    connection = opened;
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf datagram) {
    if (datagram.isReadable() && datagram.readByte() == SESSION) {
      receiver.accept(ByteBufUtil.getBytes(datagram));
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    // Unlogged, so that strangers cannot fill the log. Play goes on over the stream.
    context.close();
  }

  @Override
  public void send(byte[] datagram) {
    Channel open = connection;
    if (open != null && open.isActive() && unsent.tryAcquire()) {
      open.writeAndFlush(Unpooled.wrappedBuffer(new byte[] {SESSION}, datagram))
          .addListener(done -> unsent.release());
    }
  }

  @Override
  public void close() {
    Channel open = connection;
    if (open != null && open.isActive()) {
      open.close();
    }
  }
}
