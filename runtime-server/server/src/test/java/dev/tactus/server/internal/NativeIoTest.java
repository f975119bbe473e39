package dev.tactus.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class NativeIoTest {
  @Test
  void aQueueOfConnectionsIsAcceptedInBatches() throws Exception {
    var group = new MultiThreadIoEventLoopGroup(1, NativeIo.handlers());
    var firstBatch = new CompletableFuture<Integer>();
    var counter =
        new ChannelInboundHandlerAdapter() {
          private int accepted;

          @Override
          public void channelRead(ChannelHandlerContext context, Object child) {
            accepted++;
            ((Channel) child).unsafe().closeForcibly();
          }

          @Override
          public void channelReadComplete(ChannelHandlerContext context) {
            firstBatch.complete(accepted);
          }
        };
    try {
      InetAddress loopback = InetAddress.getLoopbackAddress();
      Channel port =
          NativeIo.port(group)
              .handler(counter)
              .childHandler(new ChannelInboundHandlerAdapter())
              .bind(loopback, 0)
              .sync()
              .channel();
      for (int waiting = 0; waiting < 2 * NativeIo.ACCEPTS_AT_ONCE; waiting++) {
        new Socket(loopback, ((InetSocketAddress) port.localAddress()).getPort()).close();
      }

      port.config().setAutoRead(true);

      assertThat(firstBatch.get()).isEqualTo(NativeIo.ACCEPTS_AT_ONCE);
    } finally {
      group.shutdownGracefully(0, 1, TimeUnit.SECONDS).sync();
    }
  }
}
