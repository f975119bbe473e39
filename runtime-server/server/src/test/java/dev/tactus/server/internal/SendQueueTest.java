package dev.tactus.server.internal;

import static dev.tactus.server.fixture.Patience.until;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SendQueueTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aReaderThatFallsBehindGetsEveryByteInOrderFromLittleBufferMemory(boolean preferEpoll)
      throws Exception {
    boolean epoll = preferEpoll && Epoll.isAvailable();
    var group =
        new MultiThreadIoEventLoopGroup(
            1, epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    byte[] content = new byte[2_000_000];
    new Random(1).nextBytes(content);
    try (var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Channel channel =
          new Bootstrap()
              .group(group)
              .channel(epoll ? EpollSocketChannel.class : NioSocketChannel.class)
              .option(ChannelOption.SO_SNDBUF, 16 * 1024)
              .handler(new ChannelInboundHandlerAdapter())
              .connect(listener.getLocalSocketAddress())
              .sync()
              .channel();
      var outbox = new SendQueue(channel);
      group.submit(() -> sendInOddPieces(outbox, content)).sync();

      assertThat(outbox.unsentBytes()).isGreaterThan(1_000_000);
      assertThat(channel.unsafe().outboundBuffer().totalPendingWriteBytes()).isLessThan(40_000);
      try (Socket reader = listener.accept()) {
        reader.setSoTimeout(60_000);
        assertThat(reader.getInputStream().readNBytes(content.length)).isEqualTo(content);
        until("nothing is unsent", () -> group.submit(outbox::unsentBytes).get() == 0);
      }
    } finally {
      group.shutdownGracefully(0, 1, TimeUnit.SECONDS).sync();
    }
  }

  private static void sendInOddPieces(SendQueue outbox, byte[] content) {
    ByteBuffer scratch = ByteBuffer.allocateDirect(8192);
    for (int at = 0; at < content.length; at += 7001) {
      if (outbox.add(Arrays.copyOfRange(content, at, Math.min(content.length, at + 7001)))) {
        outbox.flush(scratch);
      }
    }
  }
}
